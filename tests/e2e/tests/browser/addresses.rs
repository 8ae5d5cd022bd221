//! Addresses, Back, and links that are passed on.

use mikla_e2e::{Chromium, Server, StaticHost, bubble, numble::*, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

#[track_caller]
fn expect(browser: &Chromium, path: &str, screen: &str, title: &str) {
    browser.wait_for(&format!(".screen.{screen}"));
    browser.wait_until(&format!(
        "location.pathname === '{path}' && document.title.startsWith('{title}')"
    ));
}

fn go(browser: &Chromium, steps: i32) {
    browser.script::<()>("history.go(arguments[0])", &[json!(steps)]);
}

#[test]
fn each_game_has_its_address_and_back_steps_out_of_a_dialog_a_round_and_a_game() {
    let server = Server::start();
    let browser = Chromium::at(&server.url);
    browser.click("Numble");
    expect(&browser, "/numble", "numble", "Numble - Daily Math Equation Puzzle");
    browser.wait_until("history.state === 'spare'");
    go(&browser, -1);
    wait_until_eq(|| browser.count("dialog"), 0);
    go(&browser, -1);
    expect(&browser, "/", "home", "Mikla");
    go(&browser, 1);
    expect(&browser, "/numble", "numble", "Numble");

    browser.click("Home");
    browser.click("Number Bubble");
    bubble::start(&browser, "Easy");
    browser.wait_until("history.state === 'spare'");
    go(&browser, -1);
    browser.wait_for_text("main", "Paused");
    browser.reload();
    expect(&browser, "/bubble", "bubble", "Number Bubble");
    go(&browser, -1);
    expect(&browser, "/", "home", "Mikla");
    go(&browser, 1);
    browser.wait_for_text("main", "Paused");
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn a_bookmark_opens_today_s_puzzle_and_back_works_after_a_dialog_a_reload_and_home() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    ["Ways to play", "Easy", "Help"].iter().for_each(|name| browser.click(name));
    browser.wait_until("history.state === 'spare'");
    browser.reload();
    browser.wait_for_text(".status", "Easy");
    browser.click("Home");
    expect(&browser, "/", "home", "Mikla");
    go(&browser, -1);
    expect(&browser, "/numble", "numble", "Numble");

    ["Ways to play", "Easy"].iter().for_each(|name| browser.click(name));
    browser.wait_for_text(".status", "Easy");
    browser.go_to(&format!("{}/robots.txt", server.url));
    browser.visit(&format!("{}/numble%20", server.url));
    browser.wait_for_text(".status", "No. 359");
}

#[test]
fn back_from_a_shared_link_returns_to_where_it_was_tapped() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    browser.go_to(&format!("{}/robots.txt", server.url));
    browser.visit(&format!("{}/numble", server.url));
    close_help(&browser);
    browser.wait_until("history.state === null");
    go(&browser, -1);
    browser.wait_until("location.pathname === '/robots.txt'");

    browser.visit(&format!("{}/numble?code=CUT-SHORT", server.url));
    browser.wait_for_text(".toast", "cannot open that link");
}

#[test]
fn a_challenge_travels_by_a_static_host_s_link_to_a_friend_who_reads_latvian() {
    let host = StaticHost::start("");
    let sender = at_numble(&host.url);
    [MISSES[0], ANSWER].iter().for_each(|equation| guess(&sender, equation));
    sender.click("Challenge a friend");
    sender.click("Copy link");
    sender.wait_for_text(".toast", "Copied");
    let message = sender.clipboard();
    let link = message.strip_prefix("Can you solve my Numble? ").expect("a message");
    assert!(link.starts_with(&format!("{}/numble?code=", host.url)), "{link}");

    let friend = Chromium::with(json!({ "intl.accept_languages": "lv" }));
    friend.visit(link);
    friend.wait_for("html[lang=lv]");
    friend.wait_for_text(".status", "Izaicinājums");
    close_dialog(&friend);
    guess(&friend, ANSWER);
    wait_until_eq(|| friend.text(".duel figcaption strong"), "1/6 2/6");
    assert_eq!(friend.errors(), NO_ERRORS);
}
