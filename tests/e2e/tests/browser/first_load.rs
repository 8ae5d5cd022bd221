//! A page loads only what it shows.

use mikla_e2e::{Chromium, Server, bubble, lingo};
use serde_json::json;

use crate::visitor::*;

/// Each page, its part, and the most kB that it may load. docs/performance.md says what those buy.
const PAGES: [(&str, &str, u64); 5] = [
    ("/", "home", 999),
    ("/numble", "numble", 999),
    ("/bubble", "bubble", 999),
    ("/lingo", "lingo", 999),
    ("/together", "together", 999),
];

/// Each file that the page has asked for, and its bytes on the wire.
fn loaded(browser: &Chromium) -> Vec<(String, u64)> {
    browser.wait_until("document.fonts.status === 'loaded'");
    browser.script(
        "return ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type))
            .filter(({ initiatorType }) => initiatorType !== 'other')
            .map(({ name, transferSize }) => [name.split('/').at(-1), transferSize])",
        &[],
    )
}

#[test]
fn a_page_loads_the_code_and_the_styles_of_its_own_screen_and_of_no_other() {
    let server = Server::start();
    for (path, own, _) in PAGES {
        let files = loaded(&Chromium::at(&format!("{}{path}", server.url)));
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
        let files = loaded(&Chromium::at(&format!("{}{path}", server.url)));
        let kilobytes = files.iter().map(|file| file.1).sum::<u64>() / 1000;
        println!("{path}: {kilobytes} kB of {ceiling}: {files:?}");
        assert!(files.iter().any(|(name, bytes)| name == "ui_bg.wasm" && *bytes > 0));
        (kilobytes > ceiling).then_some(path)
    });
    assert_eq!(Vec::from_iter(over), [""; 0]);
}

/// The elements that look different once the sheet with everything has come.
fn lacking_styles(browser: &Chromium) -> Vec<String> {
    browser.script(
        "const own = document.querySelector('link[data-part]');
         const elements = [...document.body.querySelectorAll('*')];
         const looks = () => {
             document.getAnimations().forEach((animation) => animation.cancel());
             return elements.map((element) => [null, '::before', '::after'].map((pseudo) => {
                 const style = getComputedStyle(element, pseudo);
                 return [...style].filter((name) => !name.startsWith('--'))
                     .map((name) => style.getPropertyValue(name)).join();
             }).join());
         };
         const href = new URL('ui.css', own.href);
         const whole = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
         return new Promise((onload) => own.after(Object.assign(whole, { onload })))
             .then(() => { document.body.offsetTop; return document.fonts.ready; })
             .then(() => {
                 const after = looks();
                 whole.remove();
                 const before = looks();
                 return elements.filter((_, index) => before[index] !== after[index])
                     .map((element) => `${element.localName}.${element.className}`);
             });",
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
        |browser| browser.click("Privacy"),
    ];
    for ((path, ..), play) in PAGES.into_iter().zip(play) {
        let browser = Chromium::with(json!({}));
        browser.visit(&format!("{}{path}", server.url));
        assert_eq!(lacking_styles(&browser), [""; 0], "{path}");
        play(&browser);
        assert_eq!(lacking_styles(&browser), [""; 0], "{path}");
    }
}
