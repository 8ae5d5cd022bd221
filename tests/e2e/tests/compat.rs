//! The last release's app, page and server against today's. `./x compat` runs it.

use std::{env, path::PathBuf, process::Command};

use mikla_e2e::{Chromium, Desktop, Page, Server, binary, lingo, numble::*, wait_until_eq};
use mikla_load::{Node, Postgres};

fn released(program: &str) -> PathBuf {
    PathBuf::from(env::var_os("MIKLA_RELEASED").expect("./x compat sets it")).join(program)
}

fn released_desktop() -> Desktop {
    let mut desktop = Desktop::default();
    desktop.app = released("mikla");
    desktop
}

fn meet_in_queue(players: [&Page; 2]) {
    for page in players {
        page.click_on(".w-welcome .w-buttons > :last-child");
        page.click_on(".w-choices .w-default");
    }
    lingo::meet(players);
    lingo::miss_a_turn(players);
}

/// The first is the released app.
fn link(first: &Page, second: &Page) {
    ["Settings", "Link a device"].iter().for_each(|name| first.click(name));
    first.wait_for(".devices-secret");
    ["Settings", "Your player", "Enter a code or key"].iter().for_each(|name| second.click(name));
    second.wait_for("#devices-secret:focus");
    second.type_text(&first.text(".devices-secret"));
    second.press("Return");
}

#[test]
fn the_released_client_library_makes_every_request_of_today_s_server() {
    let server = Server::start();
    let output = Command::new(released("examples/record")).arg(&server.url).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn the_released_app_and_today_s_finish_a_match_through_an_upgrade_and_a_rollback() {
    let (old, new) = (released_desktop(), Desktop::default());
    let mut server = Server::of(released("mikla-server"));
    let [anna, janis] = [&old, &new].map(|d| d.launch(&["lingo", "--server", &server.url]));
    meet_in_queue([&anna, &janis]);
    for program in [binary("mikla-server"), released("mikla-server"), binary("mikla-server")] {
        server.kill();
        server.program = program;
        server.start_again();
        lingo::miss_a_turn([&anna, &janis]);
    }
    lingo::win_match(&anna, &janis, &server);
}

#[test]
fn the_released_page_plays_on_through_an_upgrade_of_its_server_and_today_s_opens_its_save() {
    let (desktop, mut server) = (Desktop::default(), Server::of(released("mikla-server")));
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    ["Ranžēts režīms", "Pieslēgties", "Jā"].iter().for_each(|name| browser.click(name));
    browser.wait_for("[data-rating]");
    browser.click("Atpakaļ");
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    meet_in_queue([&browser, &window]);
    server.kill();
    server.program = binary("mikla-server");
    server.start_again();
    lingo::win_match(&browser, &window, &server);

    browser.devtools("Network.enable", serde_json::json!({}));
    browser.devtools("Network.setBypassServiceWorker", serde_json::json!({ "bypass": true }));
    browser.visit(&server.url);
    browser.wait_for("script[src*='early-input']");
    browser.wait_for_text("body", "1016");
    assert_eq!(server.players(), 2);
}

#[test]
fn the_released_app_syncs_with_today_s_on_either_server_and_either_opens_the_other_s_files() {
    for program in [released("mikla-server"), binary("mikla-server")] {
        let (server, mut old, mut new) =
            (Server::of(program), released_desktop(), Desktop::default());
        let launch = ["numble", "--server", &server.url];
        let [first, second] = [&old, &new].map(|desktop| desktop.launch(&launch));
        [&first, &second].into_iter().for_each(|window| close_dialog(window));
        guess(&first, ANSWER);
        close_dialog(&first);
        link(&first, &second);
        second.wait_for_text(".devices-standing", "Up to date: 1 game");
        [first, second].into_iter().for_each(|window| window.quit());

        std::mem::swap(&mut old.app, &mut new.app);
        for desktop in [&old, &new] {
            let window = desktop.launch(&launch);
            wait_until_eq(|| window.marks(), ["GGGGGGGG"]);
            assert_eq!(window.count(".notice"), 0);
        }
        assert_eq!(server.players(), 1);
    }
}

#[test]
fn the_released_app_syncs_past_newer_results_and_has_them_once_it_is_updated() {
    let (server, mut old, new) = (Server::start(), released_desktop(), Desktop::default());
    let launch = ["numble", "--server", &server.url];
    let [first, second] = [&new, &old].map(|desktop| desktop.launch(&launch));
    [&first, &second].into_iter().for_each(|window| close_dialog(window));
    guess(&second, ANSWER);
    close_dialog(&second);
    for (mode, miss) in [("Pro", "0*1111=0"), ("Duo", "10+0=10")] {
        open_variant(&first, mode);
        first.type_text(miss);
        first.press("Return");
        ["Give up", "Show the answer"].iter().for_each(|name| first.click(name));
        first.wait_for_text("dialog[open]", "Share");
        close_dialog(&first);
    }
    link(&second, &first);
    first.wait_for_text(".devices-standing", "3 games");
    second.wait_for_text(".devices-standing", "from a newer Mikla");
    assert_eq!(second.count(".notice"), 0);
    [first, second].into_iter().for_each(|window| window.quit());

    old.app = binary("mikla");
    let updated = old.launch(&launch);
    ["Settings", "Your player"].iter().for_each(|name| updated.click(name));
    updated.wait_for_text(".devices-standing", "Up to date: 3 games");
}

#[test]
fn a_released_node_and_one_of_today_s_serve_one_match() {
    let postgres = Postgres::start();
    let nodes = [released("mikla-server"), binary("mikla-server")]
        .map(|program| Node::start(&program, &postgres.url(), &[]));
    let (old, new) = (released_desktop(), Desktop::default());
    let [anna, janis] = [(&new, &nodes[0]), (&old, &nodes[1])]
        .map(|(desktop, node)| desktop.launch(&["lingo", "--server", &node.address.to_string()]));
    meet_in_queue([&anna, &janis]);
    lingo::miss_a_turn([&anna, &janis]);
    lingo::choose(&anna, "Game", "Give up");
    anna.click("Yes");
    janis.wait_for_text("dialog[open]", "Reitings: 1016 (+16)");
}
