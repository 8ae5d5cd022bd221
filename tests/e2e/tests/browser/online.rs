//! A browser and the app's window on one server.

use mikla_e2e::{Chromium, Desktop, Server, StaticHost, lingo, numble::*, wait_until_eq};

use crate::visitor::*;

#[test]
fn a_browser_beats_a_desktop_window_in_a_ranked_match() {
    let (desktop, server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    window.click("Ranked mode");
    window.click("Find an opponent");
    browser.click("Ranked mode");
    browser.click("Go online");
    browser.wait_for_text("dialog[open]", &server.url);
    browser.check_accessibility();
    assert_eq!(server.players(), 1);
    browser.click("Yes");
    browser.click("Find an opponent");
    lingo::meet([&browser, &window]);
    lingo::miss_a_turn([&browser, &window]);
    browser.reload();
    browser.wait_for("[data-turn]");
    browser.check_accessibility();
    lingo::win_match(&browser, &window, &server);
    browser.check_accessibility();

    browser.click("Replay");
    browser.wait_for(".w-replay");
    browser.check_accessibility();
    browser.visit(&format!("{}/lingo", server.url));
    browser.click("Done");
    lingo::choose(&browser, "Game", "Leaderboard");
    browser.click("Rating");
    wait_until_eq(|| browser.text("td:last-child"), "1016 984");
    browser.check_accessibility();
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn the_app_s_invitation_brings_a_friend_in_by_browser() {
    let (desktop, server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    ["Ranked mode", "Invite a friend", "Link"].iter().for_each(|name| window.click(name));
    wait_until_eq(|| desktop.clipboard().starts_with(&server.url), true);
    let browser = Chromium::at(&desktop.clipboard());
    browser.click("Yes");
    browser.wait_for_text(".w-card", "Opponent");
    browser.check_accessibility();
    lingo::meet([&browser, &window]);
    lingo::choose(&browser, "Game", "Give up");
    browser.check_accessibility();
    browser.click("Yes");
    window.wait_for_text("dialog[open]", "Your opponent gave up.");
}

#[test]
fn a_page_on_another_host_syncs_with_the_app_and_shows_the_leaderboard() {
    let (mut desktop, server, today) = (Desktop::default(), Server::start(), today());
    desktop.clock = Some(today.clock);
    let host = StaticHost::start(&server.url);
    let window = desktop.launch(&["numble", "--server", &server.url]);
    close_dialog(&window);
    guess(&window, &today.miss);
    ["Settings", "Your player", "Link a device"].iter().for_each(|name| window.click(name));
    window.wait_for(".devices-secret");

    let browser = Chromium::with(serde_json::json!({}));
    browser.set_clock(today.clock);
    browser.visit(&format!("{}/numble", host.url));
    close_help(&browser);
    ["Settings", "Your player", "Enter a code or key"].iter().for_each(|name| browser.click(name));
    browser.wait_for("#devices-secret:focus");
    browser.check_accessibility();
    browser.type_text(&window.text(".devices-secret"));
    browser.press("Return");
    window.wait_for_text(".devices ul", "Chrome · Linux");
    assert_eq!(server.query("SELECT count(*) FROM players"), "1");
    browser.wait_for_text(".devices ul", "Linux");
    browser.check_accessibility();
    ["Close", "Close"].iter().for_each(|name| browser.click(name));
    wait_until_eq(|| browser.count("dialog"), 0);
    wait_until_eq(|| browser.marks().len(), 1);
    guess(&browser, &today.answer);
    wait_until_eq(|| window.marks().len(), 2);

    browser.wait_for("dialog[open]");
    ["Statistics", "Leaderboards"].iter().for_each(|name| browser.click(name));
    browser.wait_for(".everyone [aria-label='Solved in 2: 1 player, You']");
    browser.check_accessibility();
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn a_guess_that_the_server_refuses_comes_back_to_its_row() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    ["Ranked mode", "Go online", "Yes"].iter().for_each(|name| browser.click(name));
    browser.wait_for("[data-rating]");
    browser.click("Back");
    lingo::start(&browser, 5);
    browser.script::<()>(
        "const { send } = WebSocket.prototype;
         WebSocket.prototype.send = function (text) { send.call(this, text.replace('xxxxx', 'xxxxxxx')); };",
        &[],
    );
    browser.type_text("xxxxx");
    browser.press("Return");
    browser.wait_for_text(".toast", "did not work");
    browser.press("BackSpace");
    wait_until_eq(|| browser.rows()[0].clone(), "xxxx_");
}
