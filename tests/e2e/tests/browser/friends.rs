//! Playing a friend who has only the link.

use mikla_e2e::{Chromium, Server, lingo, together::*, wait_until_eq};

/// From a first visit: gives the host and the link.
fn invite(server: &Server, choices: &[&str]) -> (Chromium, String) {
    let anna = Chromium::at(&format!("{}/together", server.url));
    anna.click("Play a friend");
    choices.iter().for_each(|name| anna.click(name));
    fill(&anna, "dialog input", "Anna");
    anna.check_accessibility();
    anna.click("Get the link");
    let link = link_on(&anna);
    (anna, link)
}

fn give_up_rounds(page: &Chromium, rounds: &[&str]) {
    for next in rounds {
        page.wait_for(".own-board");
        page.click("Give up this one");
        page.click_on("dialog .danger");
        page.click(next);
    }
}

#[test]
fn a_friend_races_two_presses_after_the_link_and_is_listed_with_the_score() {
    let server = Server::start();
    let (anna, link) = invite(&server, &["Lingo"]);
    let juris = Chromium::at(&link);
    juris.wait_for_text(".invitation", "Anna invites you");
    fill(&juris, ".invitation input", "Juris");
    juris.click("Join");
    anna.click("Good luck!");
    juris.wait_for_text(".faceoff li:last-child", "Good luck!");
    juris.check_accessibility();
    [&juris, &anna].iter().for_each(|player| player.click("Start"));
    lingo::wait_for_word(&juris);
    lingo::guess(&juris, "xxxxx");
    wait_until_eq(|| anna.count(".rival-strip .squares i"), 5);

    anna.reload();
    anna.wait_for_text(".rival-strip", "Juris");
    for player in [&anna, &juris] {
        give_up_rounds(player, &["Next round", "Next round", "Finish"]);
    }
    anna.wait_for_text(".race h2", "Draw");
    anna.check_accessibility();
    anna.click("Rematch");
    juris.click("Accept the rematch");
    juris.wait_for_text(".room-bar", "Start");

    // The page has listed the new race in the browser's history.
    juris.wait_until("history.state === 'spare' && location.search !== ''");
    juris.script::<()>("history.back()", &[]);
    juris.wait_for_text(".friends", "Won 0, lost 0, drew 1");
    juris.wait_for_text(".races", "Your turn");
    juris.check_accessibility();
    juris.click("Home");
    juris.wait_for_text(".home-news", "Anna");
    juris.visit(&format!("{}/lingo", server.url));
    juris.wait_for_text(".w-news", "Race · Anna");
    juris.click_on(".w-news button");
    juris.wait_for_text(".faceoff", "Anna");
}

#[test]
fn a_shared_board_waits_for_its_guest_and_its_link_leads_back_to_it() {
    let server = Server::start();
    let (anna, link) = invite(&server, &["Lingo", "Shared board"]);
    let juris = join(&link, "Juris");
    anna.wait_for_text(".w-scores", "Juris");
    ["Say…", "Nice one!"].iter().for_each(|name| anna.click(name));
    juris.wait_for_text(".w-player:last-child", "Nice one!");
    juris.check_accessibility();
    juris.visit(&server.url);
    juris.visit(&link);
    juris.wait_for_text(".w-scores", "Anna");
    juris.wait_until("location.search.startsWith('?code=slow-')");
    juris.reload();
    juris.wait_for_text(".w-scores", "Anna");
}

#[test]
fn a_group_has_an_address_that_a_reload_and_the_way_back_from_a_game_keep() {
    let server = Server::start();
    let mum = online(&server);
    mum.click("New group");
    fill(&mum, "dialog input", "Kalniņi");
    fill(&mum, "dialog input ~ input", "Mum");
    mum.press("Return");
    let link = link_on(&mum);
    let address = link.split('&').next().unwrap();
    wait_until_eq(|| mum.script::<String>("return location.href", &[]), address);
    mum.reload();
    mum.click("Play Lingo");
    mum.wait_until("location.pathname === '/lingo'");
    lingo::begin_first_word(&mum);
    wait_until_eq(|| mum.count("dialog[open]"), 0);
    mum.wait_until("history.state === null");
    mum.script::<()>("history.back()", &[]);
    mum.wait_for_text("h1", "Kalniņi");
    mum.wait_until("history.state === 'spare'");
    mum.script::<()>("history.back()", &[]);
    mum.wait_for_text(".ways", "Play a friend");
    mum.wait_until("location.search === ''");
}
