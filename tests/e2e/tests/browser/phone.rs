//! Each game by touch, on the smallest phone.

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

/// Upright again at the end.
fn fits_either_way_up(browser: &Chromium, selector: &str) {
    for (width, height) in [(568, 320), (320, 568)] {
        browser.resize(width, height);
        assert_eq!(browser.out_of_sight(selector), [""; 0]);
        browser.wait_until("document.documentElement.scrollHeight <= innerHeight");
    }
}

#[test]
fn numble_outlasts_turning_the_phone_and_is_won_and_shared_in_three_ways() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    tap_guess(&browser, MISSES[0]);
    tap_keys(&browser, "21*");
    fits_either_way_up(&browser, "[data-tile], button");
    assert_eq!(browser.rows()[..2], [MISSES[0], "21*_=___"]);
    tap_guess(&browser, "6126");

    let shared =
        format!("Numble 359 2/6\n\n⬜⬜⬜🟨🟩🟩⬜⬜\n🟩🟩🟩🟩🟩🟩🟩🟩\n\n{}/numble", server.url);
    browser.wait_for("dialog[open]");
    browser.click("Share");
    browser.wait_for_text(".toast", "Copied");
    assert_eq!(browser.clipboard(), shared);

    // Chromium on Linux has no share sheet.
    browser.script::<()>("navigator.share = async ({ text }) => { window.shared = text; }", &[]);
    browser.click("Share");
    browser.wait_until(&format!("window.shared === {}", json!(shared)));

    // A computer's sheet has no Copy.
    browser.resize(1_280, 800);
    browser.script::<()>("navigator.share = () => new Promise(() => {})", &[]);
    browser.devtools("Browser.grantPermissions", json!({ "permissions": [] }));
    browser.click("Share");
    wait_until_eq(|| browser.text("dialog[open] textarea"), shared);
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn nightmare_fits_and_takes_quick_and_overlapping_taps_without_zooming() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/bubble", server.url));
    bubble::start(&browser, "NightMare");
    fits_either_way_up(&browser, "[data-cell], [data-next], [role=timer]");
    let places: Vec<[u32; 2]> = browser.script(
        "return Array.from({ length: 75 }, (_, n) => page.reach(page.all(`[data-cell='${n + 1}']`)[0]).slice(0, 2))",
        &[],
    );
    let (left, right) = ((0, places[0]), (1, places[1]));
    browser.touch("touchStart", &[left]);
    browser.touch("touchStart", &[left, right]);
    browser.wait_for_text("[data-next]", "3");
    browser.touch("touchEnd", &[]);

    // Stamped 60 ms apart, however busy the machine is. The third is a double tap.
    let start_s = browser.script::<f64>("return RealDate.now() / 1000", &[]);
    for (step, [x, y]) in (0..).zip([2, 3, 3].map(|index| places[index])) {
        for (kind, points, delay_s) in
            [("touchStart", json!([{ "x": x, "y": y }]), 0.0), ("touchEnd", json!([]), 0.03)]
        {
            let timestamp = start_s + 0.06 * f64::from(step) + delay_s;
            let touch = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
            browser.devtools("Input.dispatchTouchEvent", touch);
        }
    }
    wait_until_eq(|| browser.count("[data-cell='']"), 4);
    for &place in &places[4..] {
        browser.touch("touchStart", &[(0, place)]);
        browser.touch("touchEnd", &[]);
    }
    browser.wait_for_text("dialog[open]", "New best time!");
    assert_eq!(browser.script::<f64>("return visualViewport.scale", &[]), 1.0);
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn lingo_takes_a_predictive_keyboard_s_letters_and_fits_above_it() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    lingo::start(&browser, 9);
    browser.wait_until("page.all('.w-menu > button').every((it) => it.offsetHeight >= 44)");
    browser.click_on("[data-board]");
    for text in ["s", "sk", "sko", "skol", "skola", "skol"] {
        let composition =
            json!({ "text": text, "selectionStart": text.len(), "selectionEnd": text.len() });
        browser.devtools("Input.imeSetComposition", composition);
        wait_until_eq(|| browser.rows()[0].clone(), format!("{text:_<9}"));
    }
    browser.devtools("Input.insertText", json!({ "text": "skolotāji" }));
    wait_until_eq(|| browser.rows()[0].clone(), "skolotāji");
    assert!(browser.focused().starts_with("Guess"), "the keyboard stays open");
    browser.press("Return");
    wait_until_eq(|| browser.marks().len(), 1);

    // Android's keyboard takes its room from the page.
    let near = "[aria-current] [data-tile], [data-mark], [data-score]";
    for (width, height, needed) in [(320, 300, "[data-tile]"), (568, 130, near)] {
        browser.resize(width, height);
        wait_until_eq(|| browser.out_of_sight(needed), [""; 0]);
    }
    fits_either_way_up(&browser, "[data-tile], [data-score]");
    lingo::guess(&browser, &lingo_answer(&browser));
    browser.wait_for_text("[data-score]", "200");
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn the_longest_title_leaves_the_pause_button_within_reach() {
    let server = Server::start();
    let browser = Chromium::with(json!({ "intl.accept_languages": "lv" }));
    browser.visit(&format!("{}/bubble", server.url));
    browser.resize(568, 320);
    bubble::start(&browser, "Dienas laukums");
    browser.click("Pauze");
    browser.wait_for(".paused");
}
