//! Groups, rooms and slow matches, between phones.

use std::fs;

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, together::*, wait_for, wait_until_eq};

const NICKNAME: &str = "=1+1 <b>Tētis";

fn family(server: &Server) -> [Chromium; 2] {
    let mum = online(server);
    mum.click("New group");
    fill(&mum, "dialog input", "Kalniņi");
    fill(&mum, "dialog input ~ input", "Mum");
    mum.press("Return");
    let dad = join(&link_on(&mum), "MUM");
    dad.wait_for_text(".problem", "has that nickname");
    dad.check_accessibility();
    fill(&dad, ".invitation input", NICKNAME);
    dad.click("Join");
    mum.wait_for_text(".members", NICKNAME);
    [mum, dad]
}

#[test]
fn a_family_compares_its_dailies_and_the_owner_exports_them() {
    let server = Server::start();
    let ([mum, dad], word) = (family(&server), word_of_the_day());
    dad.click("Play Lingo");
    lingo::begin_first_word(&dad);
    ["xylem", &word].iter().for_each(|guess| lingo::guess(&dad, guess));
    dad.wait_for_text("dialog[open]", "Correct!");
    dad.check_accessibility();

    mum.wait_for_text(".members li:first-child", "5 points");
    mum.check_accessibility();
    mum.click_on(".member");
    mum.wait_for_text("dialog[open]", "Finish Lingo (English) to see");
    ["Close", "Back", "Home"].iter().for_each(|name| mum.click(name));
    mum.wait_for_text(".home-together", "Tētis\u{2069} has played");
    mum.click("Today’s word");
    lingo::begin_first_word(&mum);
    lingo::guess(&mum, &word);
    mum.visit(&server.url);
    mum.wait_for_text(".home-together", "has played");
    mum.click("Play together");
    mum.click_on(".members li:last-child .member");
    mum.wait_for_text("dialog[open] .guesses", "XYLEM");
    ["Close", "Share"].iter().for_each(|name| mum.click(name));
    wait_until_eq(
        || {
            mum.clipboard().contains(&format!(
                "Mum (6): 🔤 Lingo (English) 1/6\n{NICKNAME} (5): 🔤 Lingo (English) 2/6"
            ))
        },
        true,
    );
    mum.click("Week");
    mum.wait_for_text(".week li:first-child", "6 points");
    mum.check_accessibility();

    for period in ["Month", "All time"] {
        mum.click(period);
        mum.wait_for_text(".members li:last-child .tally", "Played on 1 day");
    }
    mum.check_accessibility();
    ["Group settings", "Dailies that count", "Lingo (English)", "Numble Pro"]
        .iter()
        .for_each(|name| mum.click(name));
    mum.check_accessibility();
    mum.click("Save");
    mum.wait_for_text(".members li:first-child", "0 points");
    mum.click("Export results");
    let csv = wait_for("the file", || {
        let files =
            fs::read_dir(mum.downloads()).into_iter().flatten().flatten().map(|file| file.path());
        files
            .filter(|path| path.extension().is_some_and(|it| it == "csv"))
            .find_map(|path| fs::read_to_string(path).ok())
            .ok_or(())
    });
    assert!(
        csv.starts_with("\u{feff}Nickname,") && csv.contains(&format!("\r\n'{NICKNAME},")),
        "{csv}"
    );
    mum.click("Delete the group");
    mum.click_on(".danger");
    mum.wait_for_text(".ways", "New group");
    assert_eq!(server.query("SELECT count(*) FROM gatherings"), "0");
}

#[test]
fn a_challenge_waits_on_home_and_its_match_enters_the_profile() {
    let server = Server::start();
    let [mum, dad] = family(&server);
    dad.go_to("about:blank");
    mum.click_on(".members li:last-child .member");
    mum.click("Challenge to Lingo");
    mum.wait_for_text(".w-card", NICKNAME);
    mum.click("Later");
    mum.wait_for_text(".w-list", "waiting");
    mum.check_accessibility();

    dad.visit(&server.url);
    ["You are challenged", "Start"].iter().for_each(|name| dad.click(name));
    dad.wait_for_text(".w-clock", "3 d");
    mum.click_on(".w-line");
    lingo::miss_a_turn([&mum, &dad]);
    lingo::choose(&dad, "Game", "Give up");
    dad.click("Yes");
    mum.wait_for_text("dialog[open]", "You win!");
    ["Done", "Profile", "Opponents"].iter().for_each(|name| mum.click(name));
    mum.wait_for_text(".w-career", "1:0");
    mum.click("Games");
    mum.check_accessibility();
    mum.click_on(".w-career .w-line");
    mum.wait_for_text(".w-replay", "xxxxx");
}

#[test]
fn a_room_of_each_game_is_played_through_a_reload_and_a_killed_server() {
    let mut server = Server::start();
    let host = online(&server);
    host.click("Open a live room");
    host.click("My own");
    fill(&host, "textarea", "12+7=19\n6x8=49");
    host.click("Open the room");
    host.wait_for_text(".problem", "6x8=49");
    fill(&host, "textarea", "12+7=19\n6x8=48");
    host.check_accessibility();
    host.click("Open the room");
    let link = link_on(&host);
    let pupil = join(&link, "Anna");
    host.wait_for_text(".crowd", "Anna");
    host.click("Start");

    pupil.wait_for(".keypad");
    guess(&pupil, "13+6=19");
    wait_until_eq(|| host.count(".wall .squares i"), 7);
    assert!(!host.text(".wall").contains("19"));
    [&host, &pupil].iter().for_each(|page| page.check_accessibility());
    let late = join(&link, "Juris");
    late.wait_for_text(".room-poster", "next round");
    server.kill();
    server.start_again();
    pupil.reload();
    wait_until_eq(|| pupil.marks(), ["G-G-GGG"]);
    solve(&pupil, "12+7=19");
    host.wait_for_text(".room-answer", "12+7=19");
    host.click("Next round");
    late.wait_for(".keypad");
    solve(&late, "6*8=48");
    ["End the round", "To the podium"].iter().for_each(|name| host.click(name));
    host.wait_for_text(".podium [data-place='1']", "Juris");
    pupil.wait_for_text(".own-place", "Place 2 of 2");
    host.check_accessibility();

    let play = |choices: &[&str], words: &str| {
        host.click("Close the room");
        host.click_on(".danger");
        ["Open a live room"].iter().chain(choices).for_each(|name| host.click(name));
        if !words.is_empty() {
            fill(&host, "textarea", words);
        }
        host.click("Open the room");

        host.wait_for(".room-code");
        fill(&pupil, "[name=code]", &host.text(".room-code").to_lowercase());
        pupil.click("Join");
        host.wait_for_text(".crowd", "Anna");
        host.click("Start");
    };
    play(&["Lingo", "My own"], "Grāmata");
    lingo::wait_for_word(&pupil);
    solve(&pupil, "grāmata");
    host.wait_for_text(".room-answer", "GRĀMATA");
    play(&["Number Bubble", "ChildsPlay"], "");
    bubble::pop(&pupil, 1..=2);
    host.wait_for(".ring[aria-label='2/4']");
    bubble::pop(&pupil, 3..=4);
    host.wait_for_text(".standings", "Anna+");
}
