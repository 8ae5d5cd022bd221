//! Consent, Settings, and the leaderboards of Numble and Number Bubble.

use std::net::TcpListener;

use mikla_e2e::{Desktop, Server, Window, bubble, numble::*, wait_until_eq};

fn test_address(window: &Window, address: &str, verdict: &str) {
    window.wait_for("dialog[open]");
    window.click("Server address");
    window.wait_for("#server-address:focus");
    window.press("ctrl+a");
    window.type_text(address);
    window.press("Return");
    window.wait_for_text("#server-note", verdict);
}

#[test]
fn a_player_tests_an_address_agrees_to_it_and_deletes_their_data() {
    let (desktop, mut server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&[]);
    window.click("Settings");
    let unused = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    test_address(&window, "localhost:99999", "The port must be");
    test_address(&window, &unused.to_string(), "Nothing answers");
    test_address(&window, &server.url, "A Mikla server answers");
    window.check_accessibility();
    window.click("Privacy");
    window.wait_for_text("dialog dialog[open]", "What a server gets");
    window.press("Escape");
    assert_eq!(server.players(), 0);
    window.click("Yes, go online");
    window.wait_for_text(".online", "You are ");
    let name = window.text(".online .setting span");
    window.quit();

    let window = desktop.launch(&[]);
    window.click("Settings");
    wait_until_eq(|| window.text(".online .setting span"), name);
    server.kill();
    window.wait_for_text(".online", "out of reach");
    window.click("Delete my online data");
    window.click("Delete for good");
    window.wait_for_text(".online", "will be deleted");
    server.start_again();
    window.wait_for_text(".online", "Play online with");
    assert_eq!(server.players(), 0);
}

#[test]
fn numble_s_and_bubble_s_leaderboards_follow_another_player_live() {
    let (today, server) = (mikla_e2e::numble::today(), Server::start());
    let mut desktops = [Desktop::default(), Desktop::default()];
    desktops.iter_mut().for_each(|desktop| desktop.clock = Some(today.clock));
    let [anna, janis] = desktops.each_ref().map(|d| d.launch(&["numble", "--server", &server.url]));
    [&anna, &janis].into_iter().for_each(|window| close_dialog(window));
    anna.click("Statistics");
    anna.click("Leaderboards");
    anna.wait_for_text("dialog", "Finish today’s puzzle");
    guess(&janis, &today.miss);
    guess(&janis, &today.answer);
    anna.wait_for_text(".leaders", "1 day");
    janis.wait_for("dialog[open]");
    ["Statistics", "Leaderboards"].iter().for_each(|name| janis.click(name));
    janis.wait_for(".everyone [aria-label='Solved in 2: 1 player, You']");
    janis.check_accessibility();

    [anna, janis].into_iter().for_each(Window::quit);
    let [anna, janis] = desktops.each_ref().map(|d| d.launch(&["bubble", "--server", &server.url]));
    for window in [&anna, &janis] {
        window.click("Leaderboards");
        window.wait_for("dialog[open]");
        window.click("Easy");
        window.wait_for_text("[aria-pressed=true]", "Easy");
        window.wait_for_text("dialog", "Nobody is here yet");
    }
    close_dialog(&janis);
    bubble::start(&janis, "Easy");
    // The server refuses a round that is faster than any hand.
    let started_ms: f64 = janis.script("return performance.now()", &[]);
    bubble::pop(&janis, 1..=8);
    janis.wait_until(&format!("performance.now() > {started_ms} + 500"));
    bubble::tap(&janis, 9);
    janis.wait_for_text("dialog", "No. 1 of 1 on the leaderboard");
    wait_until_eq(|| anna.count(".leaders li"), 1);
    anna.check_accessibility();
}

#[test]
fn a_player_outlasts_a_server_that_was_started_in_the_wrong_folder() {
    let (desktop, mut server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&["--server", &server.url]);
    window.wait_for_text(".card-lingo", "Rating 1000");
    for (database, notices) in [("wrong.db", 1), ("mikla.db", 0)] {
        server.kill();
        server.database = database;
        server.start_again();
        wait_until_eq(|| window.count(".notice"), notices);
        window.check_accessibility();
        assert_eq!(server.players(), 1 - notices);
    }
    wait_until_eq(|| server.query("SELECT count(*) FROM presence"), "1");
}
