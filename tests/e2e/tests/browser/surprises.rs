//! Keys that were meant for the screen before, and what a browser does to a page.

use std::collections::BTreeSet;

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

fn in_lobby(server: &Server) -> Chromium {
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    ["Ranked mode", "Go online", "Yes"].iter().for_each(|name| browser.click(name));
    browser.wait_for("[data-rating]");
    browser
}

#[test]
fn a_double_enter_leaves_a_search_on_and_a_word_s_enter_leaves_the_verdict() {
    let server = Server::start();
    let (anna, janis) = (in_lobby(&server), in_lobby(&server));
    anna.script::<()>("page.control('Find an opponent').focus()", &[]);
    anna.press("Return Return");
    janis.click("Find an opponent");
    lingo::meet([&anna, &janis]);
    lingo::in_turn([&anna, &janis]);

    // Android's keyboard takes its room from the page.
    anna.resize(320, 300);
    wait_until_eq(|| anna.out_of_sight("[role=timer], [aria-current] [data-tile]"), [""; 0]);
    anna.resize(320, 568);

    lingo::choose(&janis, "Game", "Give up");
    janis.click("Yes");
    anna.wait_for("dialog[open] button:focus");
    anna.type_text("la");
    anna.press_blindly("Return");
    anna.click("Rematch");
    anna.wait_for_text("dialog[open]", "Waiting for your opponent");
    janis.click("Done");
    anna.wait_for_text("dialog[open]", "no rematch");
    // No other button has taken its place.
    assert_eq!(anna.text("dialog[open] .w-button[aria-disabled]"), "Rematch");
}

#[test]
fn a_hidden_tab_s_title_says_that_a_match_is_found() {
    let server = Server::start();
    let (anna, janis) = (in_lobby(&server), in_lobby(&server));
    let set_hidden = |is_hidden: bool| {
        anna.script::<()>(
            "Object.defineProperty(document, 'hidden', { value: arguments[0], configurable: true });
             document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));",
            &[json!(is_hidden)],
        );
    };
    anna.click("Find an opponent");
    set_hidden(true);
    janis.click("Find an opponent");
    anna.wait_until("document.title.startsWith('● Opponent found!')");
    set_hidden(false);
    anna.wait_until("document.title.startsWith('Lingo')");
}

#[test]
fn marks_and_switches_differ_under_a_contrast_theme() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    browser.emulate(&[("forced-colors", "active")]);
    guess(&browser, MISSES[0]);
    let colour_of = |selector: &str| {
        let script =
            "return getComputedStyle(document.querySelector(arguments[0])).backgroundColor";
        browser.settle();
        browser.script::<String>(script, &[json!(selector)])
    };
    let marks = ["correct", "present", "absent"]
        .map(|mark| colour_of(&format!("[data-board] [data-mark={mark}]")));
    assert_eq!(BTreeSet::from(marks).len(), 3);

    browser.click("Settings");
    let picture = || browser.picture_of(".switch");
    browser.wait_for("dialog[open] .switch");
    let off = picture();
    browser.script::<()>("page.all('.switch')[0].closest('button').ariaChecked = 'true'", &[]);
    assert_ne!(picture(), off);
}

#[test]
fn the_headings_of_bubble_s_charts_stay_apart_at_large_text() {
    let server = Server::start();
    let browser = Chromium::with(json!({ "webkit.webprefs.minimum_font_size": 24 }));
    browser.visit(&format!("{}/bubble", server.url));
    bubble::start(&browser, "Easy");
    bubble::pop(&browser, 1..=9);
    browser.wait_for(".splits figcaption");
    browser.wait_until(
        "page.all('.splits figcaption').every((it) => it.scrollWidth <= it.clientWidth)",
    );
}
