//! A teacher's lesson, live and as homework, and the projector.

use mikla_core::online::together::MAX_MEMBERS;
use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, together::*, wait_until_eq};
use mikla_load::{Http, LoadGenerator, Taps};

fn press(page: &Chromium, names: &[&str]) {
    names.iter().for_each(|name| page.click(name));
}

fn close_sheet(page: &Chromium) {
    page.press("Escape");
    wait_until_eq(|| page.count("dialog"), 0);
}

#[test]
fn a_lesson_runs_from_paste_to_report_through_a_reload_a_latecomer_and_a_killed_server() {
    let mut server = Server::start();
    let host = online(&server);
    host.resize(1280, 720);
    press(&host, &["Open a room", "My list"]);
    fill(&host, "textarea", "1) 12 + 7\tA dozen and seven\n2) 7 x 8\n3) 6 · 8 = 48");
    fill(&host, "[name=lesson]", "Week 3");
    host.click("Open the room");
    let link = link_on(&host);
    let pupil = join(&link, "sh1t");
    pupil.resize(360, 640);
    pupil.wait_for_text(".problem", "cannot be shown");
    fill(&pupil, ".invitation input", "Anna");
    pupil.press("Return");
    pupil.wait_for_text(".room-poster", "The host sees");
    host.wait_for_text(".crowd", "Anna");
    [&host, &pupil].iter().for_each(|page| page.check_accessibility());
    // The clock must not show the countdown's zero as the round begins.
    let watch = "window.clocks = new Set();
        new MutationObserver(() => clocks.add(document.querySelector('.room-clock')?.textContent))
            .observe(document.body, { subtree: true, childList: true, characterData: true })";
    host.script::<()>(watch, &[]);
    host.click("Start");

    pupil.wait_for_text(".room-clue", "A dozen and seven");
    guess(&pupil, "13+6=19");
    wait_until_eq(|| host.count(".wall .squares i"), 7);
    assert!(!host.text(".wall").contains("19"));
    assert!(!host.script::<bool>("return clocks.has('0:00')", &[]));
    [&host, &pupil].iter().for_each(|page| page.check_accessibility());
    host.click("Pause");
    pupil.wait_for(".room-paused");
    let late = join(&link, "Juris");
    late.wait_for_text(".room-poster", "next round");
    host.click("Resume");
    wait_until_eq(|| pupil.count(".room-paused"), 0);

    let keypad = "return document.querySelector('.keypad').getBoundingClientRect().top";
    let before: f64 = pupil.script(keypad, &[]);
    server.kill();
    pupil.wait_for(".room-status .online-card");
    assert_eq!(pupil.script::<f64>(keypad, &[]), before);
    server.start_again();
    pupil.reload();
    wait_until_eq(|| pupil.marks(), ["G-G-GGG"]);
    solve(&pupil, "12+7=19");
    host.wait_for_text(".room-answer", "12+7=19");
    host.click("Next round");
    late.wait_for(".keypad");
    pupil.wait_for(".keypad");
    solve(&pupil, "7*8=54");
    solve(&late, "7*8=56");
    host.wait_for_text(".room-bar", "1 of 2 done");
    host.click("End the round");
    host.wait_for_text(".outcome", "1 of 2 solved it");
    host.check_accessibility();
    press(&host, &["Next round", "Skip"]);
    host.wait_for_text(".podium [data-place='1']", "Juris");
    pupil.wait_for_text(".own-place", "Place 2 of 2");
    host.check_accessibility();

    host.click("Players");
    host.click("Remove: Juris");
    late.wait_for_text(".room-poster", "The host has removed you");
    host.click("Let back: Juris");
    late.wait_for(".podium");
    close_sheet(&host);

    press(&host, &["Another game", "Number Bubble", "ChildsPlay", "Open the room"]);
    host.wait_for_text(".crowd", "JurisAnna");
    host.click("Start");
    bubble::pop(&pupil, 1..=2);
    host.wait_for(".ring[aria-label='2/4']");
    bubble::pop(&pupil, 3..=4);
    host.wait_for(".wall .done, .reveal");
    host.click("Close the room");
    host.click_on(".danger");
    pupil.wait_for_text(".room-poster", "Thanks for playing");

    host.click("Reports");
    host.click_on(".reports .way:last-child");
    host.wait_for_text("h1", "Report: Week 3");
    host.wait_for_text(".findings", "7×8=54");
    host.wait_for_text("tbody tr:first-child", "X");
    host.check_accessibility();
    host.click("Export to Excel");
    assert!(texts_in_workbook(&host).contains("<t>7×8=54</t>"));
    press(&host, &["Make a lesson of what was missed", "Delete the report"]);
    host.click_on(".danger");
    wait_until_eq(|| host.count(".reports .way"), 1);
    press(&host, &["Back", "Lessons"]);
    host.wait_for_text(".lessons", "Again: Week 3 1 puzzle");
}

#[test]
fn two_pupils_do_their_homework_on_one_tablet() {
    let server = Server::start();
    let host = online(&server);
    press(&host, &["Open a room", "My list", "Homework"]);
    fill(&host, "textarea", "house\nbread");
    host.check_accessibility();
    host.click("Set the homework");
    let tablet = join(&link_on(&host), "Anna");
    tablet.resize(360, 640);
    tablet.wait_for_text(".room-poster", "2 puzzles · Open until");
    tablet.click("Start");
    lingo::wait_for_word(&tablet);
    solve(&tablet, "house");
    tablet.wait_for_text(".outcome", "Solved");
    tablet.reload();
    tablet.click("Not you?");
    fill(&tablet, "dialog input", "Juris");
    tablet.press("Return");
    tablet.wait_for_text(".room-poster", "Juris");
    wait_until_eq(|| tablet.count("dialog"), 0);
    tablet.click("Start");
    tablet.click("Give up this one");
    tablet.click_on(".danger");
    press(&tablet, &["Not you?", "Anna"]);
    tablet.wait_for_text(".outcome", "Solved");
    wait_until_eq(|| tablet.count("dialog"), 0);
    tablet.click("Next round");
    lingo::wait_for_word(&tablet);
    solve(&tablet, "bread");
    tablet.click("Finish");
    tablet.wait_for_text(".finale", "You solved 2 of 2");
    tablet.click("Back");
    tablet.wait_for_text(".homework", "2 of 2 puzzles done");

    host.wait_for_text(".crowd", "Juris1/2");
    host.click("Report");
    host.wait_for_text("tbody tr:first-child", "2/2");
    host.wait_for_text("tbody tr:last-child", "0/2");
}

#[test]
fn a_class_goes_from_the_podium_to_its_homework_which_then_waits_on_home() {
    let server = Server::start();
    let host = online(&server);
    press(&host, &["Open a room", "My list"]);
    fill(&host, "textarea", "7 x 8");
    fill(&host, "[name=lesson]", "Sevens");
    host.click("Open the room");
    let pupil = join(&link_on(&host), "Anna");
    host.wait_for_text(".crowd", "Anna");
    host.click("Start");
    pupil.wait_for(".keypad");
    solve(&pupil, "7*8=56");
    press(
        &host,
        &["To the podium", "Another game", "Homework", "Use one of your lessons", "Sevens"],
    );
    host.wait_for_text(".lesson-count", "1 puzzle");
    host.click("Set the homework");
    host.wait_for_text(".crowd", "Anna0/1");
    pupil.wait_for_text(".room-poster", "Homework");
    host.click("Report");
    host.wait_for_text(".figures", "0/1");
    host.wait_for_text("tbody", "0/1");

    pupil.visit(&server.url);
    pupil.wait_for_text(".home-news", "Sevens");
    pupil.click("Homework");
    pupil.wait_for_text("h1", "Sevens");
}

#[test]
fn a_full_room_fits_the_projector() {
    let server = Server::start();
    let host = online(&server);
    let spy = "window.locks = 0; navigator.wakeLock.request = async () => (locks++, { release() { locks--; } })";
    host.script::<()>(spy, &[]);
    press(&host, &["Open a room", "Number Bubble", "NightMare", "Open the room"]);
    host.wait_for(".room-code");
    host.wait_until("locks === 1");
    let address = server.url["http://".len()..].parse().expect("an address");
    let code = host.text(".room-code").parse().expect("a code");
    let tokens = Http::to(address).register(MAX_MEMBERS);
    let _class = LoadGenerator::as_guests(address, tokens, code, Taps::NIGHTMARE);
    wait_until_eq(|| host.count(".crowd li"), MAX_MEMBERS);
    let fits = |selector: &str| {
        for (width, height) in [(1920, 1080), (1280, 720)] {
            host.resize(width, height);
            assert_eq!(host.out_of_sight(selector), [""; 0], "{width}");
        }
    };
    fits(".qr, .room-code, .room-bar button");
    host.click("Start");
    wait_until_eq(|| host.count(".wall li"), MAX_MEMBERS);
    fits(".wall li, .room-bar button");
    host.wait_until(
        "(it => it.scrollHeight <= it.clientHeight)(document.querySelector('.wall-space'))",
    );
    host.click("Back");
    host.wait_until("locks === 0");
}
