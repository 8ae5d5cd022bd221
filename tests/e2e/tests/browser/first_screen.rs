//! The first screen comes as HTML, and what is pressed on it before the wasm is ready counts.

use mikla_core::numble::PuzzleNumber;
use mikla_e2e::{Chromium, Server, lingo, numble::*, wait_for, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

/// From now on no page's wasm starts until [`release`] is called.
fn hold_wasm(browser: &Chromium) {
    browser.on_each_load(
        "const released = new Promise((release) => { window.release = release; });
         const start = WebAssembly.instantiateStreaming;
         WebAssembly.instantiateStreaming = (...given) => released.then(() => start(...given));",
    );
}

fn open_held(browser: &Chromium, url: &str) {
    browser.go_to(url);
    browser.wait_for("html[data-theme] .prerendered .screen");
}

fn first_visit_held(url: &str) -> Chromium {
    let browser = Chromium::with(json!({}));
    hold_wasm(&browser);
    open_held(&browser, url);
    browser
}

fn release(browser: &Chromium) {
    browser.script::<()>("release()", &[]);
    browser.wait_until("!document.querySelector('.prerendered') && page.all('.screen').length");
}

fn boxes(browser: &Chromium, selector: &str) -> Vec<[f64; 4]> {
    browser.wait_until("document.fonts.status === 'loaded'");
    browser.script(
        "return page.all(arguments[0]).map((element) => element.getBoundingClientRect())
            .map(({ x, y, width, height }) => [x, y, width, height])",
        &[json!(selector)],
    )
}

/// Text is laid out in 64ths of a pixel, which the length of a server's address can round either way.
fn stay_in_place(before: &[[f64; 4]], now: Vec<[f64; 4]>) -> Result<(), String> {
    let mut pairs = before.iter().flatten().zip(now.iter().flatten());
    let is_same = before.len() == now.len() && pairs.all(|(a, b)| (a - b).abs() < 0.1);
    is_same.then_some(()).ok_or_else(|| format!("{before:?} became {now:?}"))
}

#[test]
fn each_page_shows_its_screen_without_the_wasm_and_nothing_moves_when_that_comes() {
    let server = Server::start();
    for path in ["/", "/numble", "/bubble", "/lingo", "/together?code=BC23D"] {
        let browser = first_visit_held(&format!("{}{path}", server.url));
        // Numble's help covers its board.
        browser.press("Escape");
        let parts = ".screen :is(h1, button, [data-tile], svg):not(dialog *)";
        let before = boxes(&browser, parts);
        assert!(before.len() > 4, "{path}");
        assert_eq!(browser.out_of_sight("h1"), [""; 0]);
        release(&browser);
        wait_for("the same boxes", || stay_in_place(&before, boxes(&browser, parts)));
        assert_eq!(browser.errors(), NO_ERRORS);
    }
}

#[test]
fn the_board_in_the_html_has_the_shape_of_the_player_s_own_day() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    hold_wasm(&browser);
    let mut days = Vec::from_iter((3_600..3_650).filter_map(PuzzleNumber::new));
    days.sort_by_key(|day| day.answer().shape());
    days.dedup_by_key(|day| day.answer().shape());
    assert!(days.len() >= 4);
    for day in days {
        browser.set_clock(&format!("{}T23:30:00", day.date()));
        open_held(&browser, &format!("{}/numble", server.url));
        let blank = day.answer().to_string().replace(|symbol| symbol != '=', "_");
        assert_eq!(browser.rows()[0], blank, "{day:?}");
        assert!(browser.script::<bool>("return !document.body.innerText.includes('No.')", &[]));
    }
}

#[test]
fn keys_and_taps_before_the_wasm_count_in_order_and_the_help_does_not_interrupt_them() {
    let server = Server::start();
    let browser = first_visit_held(&format!("{}/numble", server.url));
    browser.type_text("9");
    tap_keys(&browser, "9+");
    browser.type_text("17");
    browser.press("BackSpace");
    browser.type_text("100");
    browser.press("Return");
    browser.type_text("21*");
    release(&browser);
    browser.type_text("6");
    wait_until_eq(|| browser.rows()[..2].to_vec(), [MISSES[0], "21*6=___"]);
    wait_until_eq(|| browser.marks().len(), 1);
    assert_eq!(browser.count("dialog"), 0);
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn a_press_on_a_card_or_a_button_before_the_wasm_counts_once() {
    let server = Server::start();
    let browser = first_visit_held(&server.url);
    (0..2).for_each(|_| browser.click("Number Bubble"));
    release(&browser);
    browser.wait_for(".screen.bubble .levels");

    let browser = first_visit_held(&format!("{}/lingo", server.url));
    ["7 letters", "Start"].iter().for_each(|name| browser.click(name));
    release(&browser);
    wait_until_eq(|| browser.rows().first().map(String::len), Some(7));
}

#[test]
fn letters_typed_before_the_wasm_reach_an_open_lingo_run() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/lingo", server.url));
    lingo::start(&browser, 5);
    lingo_answer(&browser);
    hold_wasm(&browser);
    browser.go_to(&format!("{}/lingo", server.url));
    browser.wait_for("html[data-theme]");
    browser.type_text("qwx");
    browser.press("BackSpace");
    release(&browser);
    wait_until_eq(|| browser.rows()[0].clone(), "qw___");
}

#[test]
fn letters_typed_after_start_wait_for_lingo_s_board() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    browser.on_each_load(
        "const released = new Promise((release) => { window.release = release; });
         const get = fetch;
         window.fetch = (url) => `${url}`.endsWith('boards.wasm') ? released.then(() => get(url)) : get(url);",
    );
    browser.visit(&format!("{}/lingo", server.url));
    browser.click("Start");
    browser.wait_for("html.busy");
    browser.type_text("qw");
    release(&browser);
    wait_until_eq(|| browser.rows().first().cloned(), Some("qw___".into()));
}

#[test]
fn keys_on_the_daily_s_picture_do_not_reach_a_friend_s_puzzle() {
    let server = Server::start();
    let browser = first_visit_held(&format!("{}/numble?code=YS0P-YS0S", server.url));
    browser.type_text("12");
    release(&browser);
    browser.type_text("7");
    wait_until_eq(|| browser.rows()[0].starts_with("7_"), true);
}

#[test]
fn the_help_is_in_the_html_of_a_first_visit_and_stays_as_the_player_leaves_it() {
    let server = Server::start();
    let url = format!("{}/numble", server.url);
    let browser = first_visit_held(&url);
    let read = "return document.querySelector('dialog[open] .sheet-body').scrollTop";
    browser.script::<()>("document.querySelector('dialog[open] .sheet-body').scrollTop = 40", &[]);
    let before = boxes(&browser, "dialog[open] :is(h2, p, button)");
    release(&browser);
    assert_eq!(boxes(&browser, "dialog[open] :is(h2, p, button)"), before);
    assert_eq!(browser.script::<u32>(read, &[]), 40);

    let browser = Chromium::with(json!({}));
    browser.on_each_load("delete Navigator.prototype.serviceWorker");
    hold_wasm(&browser);
    open_held(&browser, &url);
    browser.click("Play");
    release(&browser);
    assert_eq!(browser.count("dialog[open]"), 0);
    tap_guess(&browser, MISSES[0]);
    open_held(&browser, &url);
    assert_eq!(browser.count("dialog[open]"), 0);
    release(&browser);
    assert_eq!(browser.count("dialog[open]"), 0);
}

fn focus(browser: &Chromium, name: &str) {
    browser.click_on(&format!("[name={name}]"));
}

fn field(browser: &Chromium, name: &str) -> String {
    browser.script(&format!("return document.querySelector('[name={name}]').value"), &[])
}

#[test]
fn a_code_and_a_nickname_can_be_typed_before_the_wasm() {
    let server = Server::start();
    let browser = first_visit_held(&format!("{}/together", server.url));
    focus(&browser, "code");
    browser.type_text("bc23d");
    focus(&browser, "nickname");
    browser.type_text("An");
    release(&browser);
    browser.type_text("na");
    assert_eq!([field(&browser, "code"), field(&browser, "nickname")], ["bc23d", "Anna"]);
    browser.click("Join");
    browser.wait_for_text(".problem", "code");
    assert_eq!(field(&browser, "nickname"), "Anna");

    for (code, question) in [("BC23D", "to a game"), ("BC23DFG", "to a group")] {
        let browser = first_visit_held(&format!("{}/together?code={code}", server.url));
        browser.wait_for_text("h2", question);
        focus(&browser, "nickname");
        browser.type_text("Anna");
        browser.press("Return");
        release(&browser);
        // The server has answered, so the press and the nickname both counted.
        browser.wait_for_text(".problem", "code");
        assert_eq!(field(&browser, "nickname"), "Anna");
        assert_eq!(browser.errors(), NO_ERRORS);
    }
}

#[test]
fn the_first_screen_is_in_the_browser_s_language() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    browser.on_each_load(
        "Object.defineProperty(navigator, 'languages', { value: ['lt-LT', 'lv-LV', 'en'] })",
    );
    hold_wasm(&browser);
    for (path, text) in [("/numble", "Kā spēlēt"), ("/together?code=BC23D", "uz spēli")] {
        open_held(&browser, &format!("{}{path}", server.url));
        browser.wait_for_text(".prerendered[lang=lv] h2", text);
    }
}

#[test]
fn the_first_screen_has_the_theme_and_the_language_that_were_chosen() {
    let server = Server::start();
    let browser = Chromium::at(&server.url);
    ["Settings", "Dark", "Latviešu"].iter().for_each(|name| browser.click(name));
    browser.wait_for("html[lang=lv][data-theme=dark]");
    hold_wasm(&browser);
    open_held(&browser, &format!("{}/?again", server.url));
    assert_eq!(browser.count("[data-theme=dark] .prerendered[lang=lv]"), 1);
}

#[test]
fn a_page_whose_wasm_fails_says_so_in_place_of_a_board_that_would_not_answer() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    block(&browser, &["*ui_bg.wasm"]);
    browser.go_to(&format!("{}/numble", server.url));
    browser.wait_for_text("[role=alert]:not([hidden])", "did not load");
    assert_eq!(browser.count(".screen"), 0);
}

#[test]
fn a_save_is_left_alone_while_the_code_that_reads_it_does_not_come() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    browser.on_each_load("delete Navigator.prototype.serviceWorker");
    browser.visit(&format!("{}/numble", server.url));
    close_help(&browser);
    tap_guess(&browser, MISSES[0]);
    block(&browser, &["*reader.wasm"]);
    browser.go_to(&format!("{}/numble", server.url));
    browser.wait_for_text("[role=alert]:not([hidden])", "did not load");
    block(&browser, &[]);
    browser.reload();
    assert_eq!(browser.rows()[0], MISSES[0]);
}
