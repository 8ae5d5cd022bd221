//! axe-core on every screen and dialog. The tests of online play and of storage check their own.
//!
//! With `MIKLA_SCREENSHOTS` naming a folder, each is also pictured there.

use std::{
    env,
    path::Path,
    sync::atomic::{AtomicU32, Ordering},
};

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

/// The attributes by which Settings changes the look: a theme, and colour-blind mode.
const LOOKS: [(&str, bool); 4] =
    [("dark", true), ("light", true), ("dark", false), ("light", false)];

#[track_caller]
fn check(browser: &Chromium) {
    static PICTURES: AtomicU32 = AtomicU32::new(0);
    browser.check_accessibility();
    for (theme, colour_blind) in LOOKS {
        browser.script::<()>(
            "document.documentElement.dataset.theme = arguments[0];
             document.documentElement.toggleAttribute('data-colour-blind', arguments[1]);",
            &[json!(theme), json!(colour_blind)],
        );
        browser.check_colours();
    }
    if let Some(folder) = env::var_os("MIKLA_SCREENSHOTS") {
        let name = format!("{:02}.png", PICTURES.fetch_add(1, Ordering::Relaxed));
        browser.screenshot(&Path::new(&folder).join(name));
    }
}

/// Presses the buttons in turn, checks the dialog that shows `selector`, and closes it.
#[track_caller]
fn check_dialog(browser: &Chromium, buttons: &[&str], selector: &str) {
    let before = browser.count("dialog");
    buttons.iter().for_each(|name| browser.click(name));
    browser.wait_for(&format!("dialog[open] {selector}"));
    check(browser);
    browser.press("Escape");
    wait_until_eq(|| browser.count("dialog"), before);
}

fn deny_clipboard(browser: &Chromium) {
    browser.devtools("Browser.grantPermissions", json!({ "permissions": [] }));
}

#[test]
fn numble_passes() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/numble", server.url));
    check_dialog(&browser, &[], ".help-legend");
    guess(&browser, MISSES[1]);
    check(&browser);
    check_dialog(&browser, &["Ways to play"], ".way");
    check_dialog(&browser, &["Ways to play", "Archive"], ".month");
    check_dialog(&browser, &["Ways to play", "Challenges"], ".challenge-form");
    check_dialog(&browser, &["Statistics"], ".histogram");
    guess(&browser, ANSWER);
    browser.wait_for("dialog[open] .answer");
    check(&browser);
    deny_clipboard(&browser);
    check_dialog(&browser, &["Share"], "textarea");
    check_dialog(&browser, &["Coach"], ".steps");
    check_dialog(&browser, &["Challenge a friend"], ".challenge-code");
    browser.click("Statistics");
    browser.wait_for(".histogram");
    check(&browser);
    check_dialog(&browser, &["Trends"], ".tallies");
    check_dialog(&browser, &["Leaderboards"], ".online-card");
}

#[test]
fn home_and_settings_pass_on_a_computer() {
    let server = Server::start();
    let browser = Chromium::at(&server.url);
    browser.resize(1280, 800);
    check(&browser);
    check_dialog(&browser, &["Achievements"], ".achievements");
    browser.click("Settings");
    browser.wait_for(".online-card");
    check(&browser);
    check_dialog(&browser, &["Privacy"], "dialog[open]");
    check_dialog(&browser, &["Terms"], "dialog[open]");
    ["Yes, go online", "Your player", "Link a device"].iter().for_each(|name| browser.click(name));
    browser.wait_for(".devices-secret");
    check(&browser);
    ["Close", "Delete my online data"].iter().for_each(|name| browser.click(name));
    check(&browser);
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn number_bubble_passes() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/bubble", server.url));
    check(&browser);
    check_dialog(&browser, &["Help"], "p");
    check_dialog(&browser, &["Leaderboards"], ".online-card");
    bubble::start(&browser, "NightMare");
    check(&browser);
    browser.click("Pause");
    browser.wait_for_text("main", "Paused");
    check(&browser);
    browser.click("Give up");
    bubble::start(&browser, "Easy");
    bubble::pop(&browser, 1..=9);
    check_dialog(&browser, &[], ".splits");
    check_dialog(&browser, &["Progress"], ".progress-chart");
}

#[test]
fn lingo_passes() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    check(&browser);
    for item in ["Rules", "How to type", "Privacy", "About Lingo"] {
        check_dialog(&browser, &["Help", item], ".w-content");
    }
    for item in ["New game", "Leaderboard"] {
        check_dialog(&browser, &["Game", item], ".w-content");
    }
    ["Ranked mode", "Go online", "Yes"].iter().for_each(|name| browser.click(name));
    browser.wait_for("[data-rating]");
    check(&browser);
    check_dialog(&browser, &["Enter a code"], "input");
    browser.click("Invite a friend");
    browser.wait_for("[data-code]");
    check(&browser);
    deny_clipboard(&browser);
    check_dialog(&browser, &["Link"], "textarea");
    ["Cancel", "Back"].iter().for_each(|name| browser.click(name));

    lingo::start(&browser, 5);
    browser.click("Game");
    check(&browser);
    browser.click("Letter panel");
    lingo::guess(&browser, "aeist");
    check(&browser);
    for _ in 0..2 {
        lingo::miss(&browser);
        lingo::next_word(&browser);
    }
    lingo::miss(&browser);
    check_dialog(&browser, &[], ".w-content");
    check(&browser);
}
