//! Two windows against the real server.

use mikla_e2e::{Desktop, Server, lingo::*, wait_until_eq};

#[test]
fn a_ranked_match_outlives_a_killed_server_and_moves_the_live_leaderboard() {
    let (desktops, mut server) = ([(); 3].map(|()| Desktop::default()), Server::start());
    let url = server.url.clone();
    let launch = |n: usize| desktops[n].launch(&["lingo", "--server", &url]);
    let (anna, janis, onlooker) = (launch(0), launch(1), launch(2));
    for window in [&anna, &janis] {
        window.click("Ranked mode");
        window.click("Find an opponent");
    }
    anna.wait_for_text(".w-card", "0\u{a0}wins, 0\u{a0}losses");
    meet([&anna, &janis]);
    miss_a_turn([&anna, &janis]);

    server.kill();
    let [mover, other] = in_turn([&anna, &janis]);
    mover.wait_for_text(".w-notice", "No connection");
    mover.type_text(&wrong(mover));
    mover.press("Return Return");
    server.start_again();
    wait_until_eq(|| [mover.marks().len(), other.marks().len()], [2, 2]);

    janis.kill();
    anna.wait_for(".w-away");
    let janis = desktops[1].launch(&["numble", "--server", &url]);
    wait_until_eq(|| janis.marks().len(), 2);
    choose(&onlooker, "Game", "Leaderboard");
    onlooker.click("Rating");

    win_match(&anna, &janis, &server);
    wait_until_eq(|| onlooker.text("td:last-child"), "1016 984");

    janis.click("Replay");
    janis.wait_for_text(".w-replay", "Word 1");
    anna.check_accessibility();
    anna.click("Done");
    choose(&anna, "Game", "Exit");
    anna.wait_for_text(".card-lingo", "Rating 1016");
}

#[test]
fn friends_meet_by_code_resign_and_play_a_rematch() {
    let (desktops, server) = ([(); 2].map(|()| Desktop::default()), Server::start());
    let [anna, janis] = desktops.each_ref().map(|d| d.launch(&["lingo", "--server", &server.url]));
    [&anna, &janis].into_iter().for_each(|window| window.click("Ranked mode"));
    anna.click("Invite a friend");
    anna.wait_for("[data-code]");
    anna.check_accessibility();
    janis.click("Enter a code");
    janis.wait_for("dialog[open] input:focus");
    janis.type_text(&anna.text("[data-code]").to_lowercase());
    janis.press("Return");
    meet([&anna, &janis]);

    let [mover, other] = in_turn([&anna, &janis]);
    other.type_text(&wrong(other));
    other.press("Return");
    other.wait_for_text(".toast", "not your turn");
    guess(mover, &wrong(mover).replace('x', "q"));
    wait_until_eq(|| other.rows()[1].clone(), wrong(other));
    other.check_accessibility();
    choose(&anna, "Game", "Give up");
    anna.click("Yes");
    janis.wait_for_text("dialog[open]", "Your opponent gave up.");
    janis.wait_for_text("dialog[open]", "Your rating stays as it is.");
    janis.click("Rematch");
    anna.wait_for_text("dialog[open]", "offers a rematch");
    anna.click("Rematch");
    meet([&anna, &janis]);
    miss_a_turn([&anna, &janis]);
}

#[test]
fn a_solo_run_is_kept_by_the_server_across_a_restart() {
    let (desktop, server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    window.click("Ranked mode");
    window.wait_for("[data-rating]");
    window.click("Back");
    start(&window, 7);
    guess(&window, "xxxxxxx");
    let marks = window.marks();
    window.kill();
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    wait_until_eq(|| window.marks(), marks);
    guess(&window, &server.run_answer());
    window.wait_for_text("[data-score]", "200");
    window.press("F2");
    window.click("Start");
    wait_for_word(&window);
    choose(&window, "Game", "Leaderboard");
    wait_until_eq(|| window.text("[aria-current] td:nth-child(n+3)"), "1 200");
    window.wait_for_text("dialog[open]", "you are number 1 of 1");
}

#[test]
fn the_bot_is_labelled_and_plays_with_no_server() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["lingo"]);
    window.click("Ranked mode");
    window.click("Play the robot");
    window.wait_for_text(".w-card", "Robot");
    window.click("Start");
    window.wait_for("[data-turn=you]");
    guess(&window, &wrong(&window));
    wait_until_eq(|| window.marks().len() >= 2, true);
    window.wait_for_text(".w-player", "Robot");
}

#[test]
fn lingo_asks_the_question_in_its_own_words() {
    let (desktop, server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&[]);
    window.click("Settings");
    window.wait_for("dialog[open]");
    window.click("Server address");
    window.wait_for("#server-address:focus");
    window.type_text(&server.url);
    window.press("Tab Escape");
    window.click("Lingo");
    window.click("Ranked mode");
    for answer in ["No", "Yes"] {
        window.click("Go online");
        window.wait_for_text("dialog[open]", &server.url);
        assert_eq!(server.players(), 0);
        window.click(answer);
    }
    window.wait_for_text("[data-rating]", "1000");
    assert_eq!(server.players(), 1);
}
