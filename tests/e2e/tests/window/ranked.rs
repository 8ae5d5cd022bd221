//! Two windows against the real server.

use mikla_e2e::{Desktop, Server, lingo::*, wait_until_eq};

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

    win_match(&anna, &janis, &server);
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
