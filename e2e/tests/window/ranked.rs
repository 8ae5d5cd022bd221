//! Two windows against the real server.

use mikla_e2e::{Desktop, Server, Window, lingo::*, wait_for, wait_until_eq};

/// A guess that no answer can be.
fn wrong(window: &Window) -> String {
    "x".repeat(window.count("[data-row]:first-child [data-tile]"))
}

/// Waits until it is someone's turn, and gives that player and then the other.
fn in_turn<'a, 'b>([one, two]: [&'a Window<'b>; 2]) -> [&'a Window<'b>; 2] {
    let turns = |w: &Window, other: &Window| {
        w.count("[data-turn=you]") == 1 && other.count("[data-turn=opponent]") == 1
    };
    wait_for("a turn", || match (turns(one, two), turns(two, one)) {
        (true, false) => Ok([one, two]),
        (false, true) => Ok([two, one]),
        both => Err(both),
    })
}

fn miss_a_turn(players: [&Window; 2]) {
    let [mover, other] = in_turn(players);
    guess(mover, &wrong(mover));
    wait_until_eq(|| other.marks(), mover.marks());
}

fn meet(players: [&Window; 2]) {
    for window in players {
        window.wait_for_text(".w-card", "Pretinieks");
        window.click("Sākt");
    }
}

#[test]
fn a_ranked_match_outlives_a_killed_server_and_moves_the_live_leaderboard() {
    let (desktops, mut server) = ([(); 3].map(|()| Desktop::default()), Server::start());
    let url = server.url.clone();
    let launch = |n: usize| desktops[n].launch(&["lingo", "--server", &url]);
    let (anna, janis, onlooker) = (launch(0), launch(1), launch(2));
    for window in [&anna, &janis] {
        window.click("Ranžēts režīms");
        window.click("Meklēt pretinieku");
    }
    anna.wait_for_text(".w-card", "0\u{a0}uzvaras, 0\u{a0}zaudējumi");
    meet([&anna, &janis]);
    miss_a_turn([&anna, &janis]);

    server.kill();
    let [mover, other] = in_turn([&anna, &janis]);
    mover.wait_for_text(".w-notice", "Nav savienojuma");
    mover.type_text(&wrong(mover));
    mover.press("Return Return");
    server.start_again();
    wait_until_eq(|| [mover.marks().len(), other.marks().len()], [2, 2]);

    janis.kill();
    anna.wait_for(".w-away");
    let janis = desktops[1].launch(&["numble", "--server", &url]);
    wait_until_eq(|| janis.marks().len(), 2);
    choose(&onlooker, "Spēle", "Līderu saraksts");
    onlooker.click("Reitings");

    // Anna finds three words, from the server's own file, and Jānis none.
    for hearts in [2, 1, 0] {
        if !std::ptr::eq(in_turn([&anna, &janis])[0], &anna) {
            miss_a_turn([&anna, &janis]);
        }
        anna.wait_for("[data-turn=you]");
        guess(&anna, &server.match_answer(2 - hearts));
        janis.wait_for(&format!(".w-player:first-child [aria-label='Sirdis: {hearts} no 3']"));
    }
    anna.wait_for_text("dialog[open]", "Reitings: 1016 (+16)");
    janis.wait_for_text("dialog[open]", "Reitings: 984 (−16)");
    wait_until_eq(|| onlooker.text("td:last-child"), "1016 984");

    janis.click("Gaita");
    janis.wait_for_text(".w-replay", "1. vārds");
    anna.check_accessibility();
    anna.click("Beigt");
    choose(&anna, "Spēle", "Iziet");
    anna.wait_for_text(".card-lingo", "Rating 1016");
}

#[test]
fn friends_meet_by_code_resign_and_play_a_rematch() {
    let (desktops, server) = ([(); 2].map(|()| Desktop::default()), Server::start());
    let [anna, janis] = desktops.each_ref().map(|d| d.launch(&["lingo", "--server", &server.url]));
    [&anna, &janis].into_iter().for_each(|window| window.click("Ranžēts režīms"));
    anna.click("Uzaicināt draugu");
    anna.wait_for("[data-code]");
    anna.check_accessibility();
    janis.click("Ievadīt kodu");
    janis.wait_for("dialog[open] input:focus");
    janis.type_text(&anna.text("[data-code]").to_lowercase());
    janis.press("Return");
    meet([&anna, &janis]);

    let [mover, other] = in_turn([&anna, &janis]);
    other.type_text(&wrong(other));
    other.press("Return");
    other.wait_for_text(".toast", "nav tavs gājiens");
    guess(mover, &wrong(mover).replace('x', "q"));
    wait_until_eq(|| other.rows()[1].clone(), wrong(other));
    other.check_accessibility();
    choose(&anna, "Spēle", "Padoties");
    anna.click("Jā");
    janis.wait_for_text("dialog[open]", "Pretinieks padevās.");
    janis.wait_for_text("dialog[open]", "Reitings nemainās.");
    janis.click("Revanšs");
    anna.wait_for_text("dialog[open]", "piedāvā revanšu");
    anna.click("Revanšs");
    meet([&anna, &janis]);
    miss_a_turn([&anna, &janis]);
}

#[test]
fn a_solo_run_is_kept_by_the_server_across_a_restart() {
    let (desktop, server) = (Desktop::default(), Server::start());
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    window.click("Ranžēts režīms");
    window.wait_for("[data-rating]");
    window.click("Atpakaļ");
    start(&window, 7);
    guess(&window, "xxxxxxx");
    window.kill();
    let window = desktop.launch(&["lingo", "--server", &server.url]);
    wait_until_eq(|| window.marks(), ["-------"]);
    guess(&window, &server.run_answer());
    window.wait_for_text("[data-score]", "200");
    window.press("F2");
    window.click("Sākt");
    wait_for_word(&window);
    choose(&window, "Spēle", "Līderu saraksts");
    wait_until_eq(|| window.text("[aria-current] td:nth-child(n+3)"), "1 200");
    window.wait_for_text("dialog[open]", "tev 1. vieta no 1");
}

#[test]
fn the_bot_is_labelled_and_plays_with_no_server() {
    let desktop = Desktop::default();
    let window = desktop.launch(&["lingo"]);
    window.click("Ranžēts režīms");
    window.click("Spēlēt ar robotu");
    window.wait_for_text(".w-card", "Robots");
    window.click("Sākt");
    window.wait_for("[data-turn=you]");
    guess(&window, &wrong(&window));
    wait_until_eq(|| window.marks().len() >= 2, true);
    window.wait_for_text(".w-player", "Robots");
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
    window.click("Ranžēts režīms");
    for answer in ["Nē", "Jā"] {
        window.click("Pieslēgties");
        window.wait_for_text("dialog[open]", &server.url);
        assert_eq!(server.players(), 0);
        window.click(answer);
    }
    window.wait_for_text("[data-rating]", "1000");
    assert_eq!(server.players(), 1);
}
