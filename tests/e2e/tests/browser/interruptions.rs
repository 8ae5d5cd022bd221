//! What is begun outlasts a panic, a second tab and a reload, and no request fails in silence.

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, together::*, wait_until_eq};
use serde_json::json;

use crate::visitor::{at_numble, stored};

fn wait_in_save(browser: &Chromium, text: &str) {
    wait_until_eq(|| stored(browser, "save").contains(text), true);
}

#[test]
fn a_page_that_panics_comes_back_on_its_board_and_says_so_the_third_time() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    guess(&browser, MISSES[0]);
    browser.type_text("21*");
    wait_in_save(&browser, "21*_=");
    for _ in 0..3 {
        browser.wait_until("document.createElement.toString().includes('native code')");
        wait_until_eq(
            || browser.rows().into_iter().take(2).collect::<String>(),
            "99+1=10021*_=___",
        );
        browser.wait_until_live();
        browser.panic_at_next_element();
        browser.type_text("?");
    }
    browser.wait_for_text("main.failure", "Mikla keeps stopping");
    browser.script::<bool>("return delete document.createElement", &[]);
    browser.check_accessibility();
    browser.click("Try again");
    browser.wait_for_text("body > .screen", "5 tries left");
    assert!(browser.errors().iter().any(|error| error.contains("panicked at")));
}

#[test]
fn a_daily_grid_goes_on_in_a_second_tab_and_a_sprint_and_a_word_after_a_reload() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/bubble", server.url));
    bubble::start(&browser, "Daily grid");
    bubble::pop(&browser, 1..=3);
    let taps = || {
        stored(&browser, "save").parse::<serde_json::Value>().unwrap()["bubble"]["open"]["round"]["game"]["taps"].take()
    };
    wait_until_eq(|| taps().as_array().map(Vec::len), Some(3));
    browser.visit_in_new_tab(&format!("{}/bubble", server.url));
    browser.click("Resume");
    bubble::pop(&browser, 4..=20);
    browser.wait_for_text("dialog[open]", "no record");

    browser.visit(&format!("{}/numble", server.url));
    close_dialog(&browser);
    ["Ways to play", "Sprint", "Start", "Statistics"].iter().for_each(|name| browser.click(name));
    browser.wait_for_text("dialog[open]", "this one is not counted");
    browser.check_accessibility();
    browser.click("Resume");
    wait_until_eq(|| browser.count("dialog"), 0);
    browser.type_text("7");
    wait_in_save(&browser, r#"["sprint",{"text":"7"#);
    browser.reload();
    browser.wait_for_text(".status", "Type to go on");
    assert!(browser.rows()[0].starts_with("7_"));

    browser.visit(&format!("{}/lingo", server.url));
    browser.click("Daily word");
    lingo::begin_first_word(&browser);
    browser.type_text("abo");
    wait_in_save(&browser, r#""text":"abo""#);
    browser.reload();
    wait_until_eq(|| browser.rows()[0].clone(), "abo__");
    lingo::guess(&browser, "ut");
    assert_eq!(browser.rows()[0], "about");
}

#[test]
fn a_link_code_that_is_used_says_so_and_makes_no_player() {
    let server = Server::start();
    let first = online(&server);
    ["Home", "Your player", "Make a recovery key"].iter().for_each(|name| first.click(name));
    first.wait_for(".devices-secret");
    first.click("Link a device");
    let link = link_on(&first);
    assert_eq!(first.count(".devices-secret"), 2);

    let [second, third] = [(); 2].map(|()| Chromium::at(&link));
    second.click("Link");
    second.wait_for(".home");
    third.click("Link");
    third.wait_for_text(".problem", "wrong, used or out of date");
    third.check_accessibility();
    assert_eq!(server.players(), 1);
}

#[test]
fn an_owner_is_told_what_was_done_and_what_could_not_be() {
    let mut server = Server::start();
    let owner = online(&server);
    owner.click("New group");
    fill(&owner, "dialog input", "Us");
    fill(&owner, "dialog input ~ input", "Mum");
    owner.press("Return");
    ["Group settings", "Renew the link"].iter().for_each(|name| owner.click(name));
    owner.click_on(".danger");
    owner.wait_for_text(".toast", "The link is renewed");
    server.kill();
    owner.wait_for_text("main", "out of reach");
    owner.click("Export results");
    owner.wait_for_text(".toast", "that was not done");
}

#[test]
fn a_host_keeps_their_list_and_their_room_and_a_phone_that_slept_sees_the_last_answer() {
    let server = Server::start();
    let host = online(&server);
    host.resize(1280, 720);
    ["Open a room", "My list"].iter().for_each(|name| host.click(name));
    host.click_on("textarea");
    host.type_text("12+7=19,6x8=48");
    for kind in ["mousePressed", "mouseReleased"] {
        let beside = json!({ "type": kind, "x": 5, "y": 5, "button": "left", "clickCount": 1 });
        host.devtools("Input.dispatchMouseEvent", beside);
    }
    wait_in_save(&host, "6x8=48");
    assert_eq!(host.count("dialog[open] textarea"), 1);
    host.reload();
    ["Open a room", "Open the room"].iter().for_each(|name| host.click(name));
    let pupil = join(&link_on(&host), "Anna");
    host.wait_for_text(".crowd", "Anna");
    ["Start", "End the round"].iter().for_each(|name| host.click(name));
    pupil.wait_for_text(".room-answer", "12+7=19");

    // Its socket hears nothing of the next round until that has ended.
    let deafen = "const parse = MessageEvent.prototype.__lookupGetter__('data');
        MessageEvent.prototype.__defineGetter__('data', function () {
            const text = parse.call(this);
            return /\"countdown\"|\"playing\"/.test(text) ? '\"pong\"' : text;
        })";
    pupil.script::<()>(deafen, &[]);
    ["Next round", "End the round"].iter().for_each(|name| host.click(name));
    pupil.wait_for_text(".room-answer", "6×8=48");

    let other = online(&server);
    ["Open a room", "Open the room"].iter().for_each(|name| other.click(name));
    host.visit(&link_on(&other));
    fill(&host, ".invitation input", "Host");
    host.click("Join");
    host.wait_for_text("dialog[open]", "closes it for everyone");
    host.check_accessibility();
    host.click("Stay in mine");
    host.click("To the podium");
    pupil.wait_for(".finale");
}
