//! A page loads only what it shows.

use mikla_e2e::{Chromium, Server, bubble, lingo};
use serde_json::json;

use crate::visitor::*;

/// Each page, its part, and the most kB that it may load. docs/performance.md says what those buy.
const PAGES: [(&str, &str, u64); 5] = [
    ("/", "home", 290),
    ("/numble", "numble", 325),
    ("/bubble", "bubble", 320),
    ("/lingo", "lingo", 350),
    ("/together", "together", 310),
];

/// Each file that a page needs to go live, and its bytes on the wire.
fn loaded(server: &Server, path: &str) -> Vec<(String, u64)> {
    let browser = Chromium::with(json!({}));
    // Lingo asks for them once it is live.
    block(&browser, &["*boards.wasm", "*words.wasm"]);
    browser.visit(&format!("{}{path}", server.url));
    browser.wait_until("document.fonts.status === 'loaded'");
    browser.script(
        "return ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
            .filter(({ initiatorType, transferSize }) => initiatorType !== 'other' && transferSize)
            .map(({ name, transferSize }) => [name.split('/').at(-1), transferSize])",
        &[],
    )
}

#[test]
fn a_page_loads_the_code_and_the_styles_of_its_own_screen_and_of_no_other() {
    let server = Server::start();
    for (path, own, _) in PAGES {
        let files = loaded(&server, path);
        let mut names = Vec::from_iter(files.into_iter().map(|file| file.0));
        names.retain(|name| name.ends_with(".css") || name.ends_with(".wasm"));
        names.retain(|name| name != "ui_bg.wasm" && !name.starts_with("chunk_"));
        names.sort();
        assert_eq!(names, [format!("{own}.css"), format!("{own}.wasm")]);
    }
}

#[test]
#[ignore = "it needs the optimised web build, which a whole ./x test makes"]
fn each_page_s_first_load_is_under_its_ceiling() {
    let server = Server::start();
    let over = PAGES.into_iter().filter_map(|(path, _, ceiling)| {
        let files = loaded(&server, path);
        let kilobytes = files.iter().map(|file| file.1).sum::<u64>() / 1000;
        println!("{path}: {kilobytes} kB of {ceiling}: {files:?}");
        assert!(files.iter().any(|(name, bytes)| name == "ui_bg.wasm" && *bytes > 0));
        (kilobytes > ceiling).then_some(path)
    });
    assert_eq!(Vec::from_iter(over), [""; 0]);
}

/// The rules that the page's own sheet lacks, and that would apply to something on it.
fn lacking_styles(browser: &Chromium) -> Vec<String> {
    browser.script(
        "const own = document.querySelector('link[data-part]');
         const rulesOf = ({ cssRules = [] }) =>
             [...cssRules].flatMap((rule) => (rule.selectorText ? [rule] : rulesOf(rule)));
         const known = new Set(rulesOf(own.sheet).map((rule) => rule.cssText));
         const applies = (selector) => document.querySelector(
             selector.replace(/::?(before|after)|::[-\\w]+|:(hover|active|focus[-\\w]*)/g, ':is(*)'));
         return fetch(new URL('ui.css', own.href)).then((answer) => answer.text())
             .then((text) => new CSSStyleSheet().replace(text))
             .then((whole) => rulesOf(whole).filter((rule) => !known.has(rule.cssText))
                 .map((rule) => rule.selectorText).filter(applies));",
        &[],
    )
}

#[test]
fn a_page_s_own_styles_are_all_that_its_own_code_needs() {
    let server = Server::start();
    let play: [fn(&Chromium); 5] = [
        |_| (),
        |browser| {
            close_help(browser);
            tap_keys(browser, "12+");
        },
        |browser| {
            bubble::start(browser, "Easy");
            bubble::pop(browser, 1..=9);
            browser.wait_for_text("dialog[open]", "Cleared");
        },
        |browser| {
            lingo::start(browser, 5);
            lingo::guess(browser, &lingo_answer(browser));
        },
        |browser| {
            browser.click("Join");
            browser.wait_for(".problem:not(:empty)");
        },
    ];
    for ((path, ..), play) in PAGES.into_iter().zip(play) {
        let browser = Chromium::with(json!({}));
        browser.visit(&format!("{}{path}", server.url));
        assert_eq!(lacking_styles(&browser), [""; 0], "{path}");
        play(&browser);
        assert_eq!(lacking_styles(&browser), [""; 0], "{path}");
    }
}
