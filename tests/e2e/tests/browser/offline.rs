//! The service worker.

use mikla_e2e::{Chromium, Server, StaticHost, bubble, lingo, numble::*, wait_until_eq};
use serde_json::json;

use crate::visitor::*;

/// Every address in the service worker's caches.
fn cached(browser: &Chromium) -> String {
    let list = "return caches.keys()
        .then((names) => Promise.all(names.map(async (name) => (await caches.open(name)).keys())))
        .then((lists) => lists.flat().map((request) => request.url).join(' '))";
    browser.script(list, &[])
}

fn wait_for_worker(browser: &Chromium) {
    browser.wait_until("navigator.serviceWorker.controller");
}

pub fn wait_for_the_rest(browser: &Chromium) {
    let worker: String = browser.script(
        "return navigator.serviceWorker.ready
            .then(({ active }) => fetch(active.scriptURL)).then((script) => script.text())",
        &[],
    );
    let build = worker.lines().next().and_then(|line| line.strip_prefix("const BUILD = "));
    let build: serde_json::Value =
        build.expect("a list").trim_end_matches(';').parse().expect("JSON");
    let rest: Vec<String> = serde_json::from_value(build["rest"].clone()).expect("file names");
    let missing = || {
        let cached = cached(browser);
        Vec::from_iter(rest.iter().filter(|file| !cached.contains(*file)).cloned())
    };
    wait_until_eq(missing, [""; 0]);
}

fn go_offline(browser: &Chromium, server: &mut Server) {
    server.kill();
    browser.devtools("Network.clearBrowserCache", json!({}));
}

#[test]
fn a_look_at_numble_fetches_no_other_game_and_is_enough_to_play_it_offline() {
    let mut server = Server::start();
    let browser = at_numble(&server.url);
    wait_for_worker(&browser);
    let errors = browser.devtools("Page.getInstallabilityErrors", json!({}));
    assert_eq!(errors["installabilityErrors"], json!([]));
    let by_page =
        "return performance.getEntriesByType('resource').map(({ name }) => name).join(' ')";
    let fetched = browser.script::<String>(by_page, &[]) + &cached(&browser);
    assert!(fetched.contains("ui_bg.wasm"));
    for other in ["lingo.", "bubble.", "nunito", "rest."] {
        assert!(!fetched.contains(other), "{other} in {fetched}");
    }

    go_offline(&browser, &mut server);
    browser.reload();
    tap_guess(&browser, MISSES[0]);
    browser.click("Home");
    browser.click("Lingo");
    browser.wait_for_text(".toast", "could not be loaded");
    server.start_again();
    browser.click("Lingo");
    browser.wait_for(".screen.lingo");
}

#[test]
fn after_one_visit_with_a_guess_every_game_plays_offline() {
    let mut server = Server::start();
    let browser = at_numble(&server.url);
    tap_guess(&browser, MISSES[0]);
    wait_for_the_rest(&browser);
    go_offline(&browser, &mut server);

    browser.visit(&format!("{}/lingo", server.url));
    lingo::start(&browser, 5);
    lingo::guess(&browser, &lingo_answer(&browser));
    browser.visit(&format!("{}/bubble/", server.url));
    bubble::start(&browser, "Easy");
    bubble::pop(&browser, 1..=9);
    browser.wait_for_text("dialog[open]", "Cleared");
    browser.visit(&format!("{}/numble", server.url));
    tap_guess(&browser, ANSWER);
    browser.click("Coach");
    wait_until_eq(|| browser.count(".steps li"), 2);
    assert_eq!(browser.errors(), NO_ERRORS);
}

#[test]
fn a_visit_to_home_alone_is_enough_for_the_games_and_for_latvian() {
    let mut server = Server::start();
    let browser = Chromium::at(&server.url);
    wait_for_the_rest(&browser);
    go_offline(&browser, &mut server);
    browser.reload();
    ["Settings", "Latviešu", "Aizvērt"].iter().for_each(|name| browser.click(name));
    browser.reload();
    browser.click("Number Bubble");
    bubble::start(&browser, "Dienas laukums");
}

#[test]
fn a_release_leaves_an_open_game_whole_and_comes_with_the_next_visit() {
    let host = StaticHost::start("");
    let browser = at_numble(&host.url);
    tap_guess(&browser, MISSES[0]);
    wait_for_the_rest(&browser);
    tap_keys(&browser, "21*");

    host.release("second");
    browser.devtools("Network.clearBrowserCache", json!({}));
    browser.script::<()>(
        "navigator.serviceWorker.oncontrollerchange = () => { window.isUpdated = true; };
         return navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => null)",
        &[],
    );
    browser.wait_until("window.isUpdated");
    assert_eq!(browser.rows()[..2], [MISSES[0], "21*_=___"]);
    // The host no longer has this build's Lingo.
    browser.click("Home");
    browser.click("Lingo");
    lingo::start(&browser, 5);

    browser.visit(&format!("{}/numble", host.url));
    browser.wait_for("script[src*='app/second/']");
    assert_eq!(browser.rows()[0], MISSES[0]);
    let builds = || browser.script::<Vec<String>>("return caches.keys()", &[]);
    wait_until_eq(builds, [format!("{}/app/second/", host.url)]);
    assert!(cached(&browser).contains("second/lingo.wasm"));
}

#[test]
fn a_page_that_is_only_ever_resumed_gets_the_release_when_nothing_is_under_way() {
    let host = StaticHost::start("");
    let browser = at_numble(&host.url);
    tap_guess(&browser, MISSES[0]);
    wait_for_the_rest(&browser);
    wait_for_worker(&browser);
    let resume = || {
        let script = "document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))";
        browser.script::<()>(script, &[]);
    };

    host.release("second");
    browser.script::<()>(
        "navigator.serviceWorker.oncontrollerchange = () => { window.isUpdated = true; };",
        &[],
    );
    resume();
    browser.wait_until("window.isUpdated");
    ["Home", "Number Bubble"].iter().for_each(|name| browser.click(name));
    bubble::start(&browser, "Easy");
    resume();
    bubble::pop(&browser, 1..=9);
    browser.wait_for_text("dialog[open]", "Cleared");
    assert!(browser.script::<bool>("return window.isUpdated === true", &[]));

    ["Levels", "Home", "Numble"].iter().for_each(|name| browser.click(name));
    tap_guess(&browser, MISSES[1]);
    wait_until_eq(
        || {
            resume();
            browser.count("script[src*='app/second/']")
        },
        1,
    );
    browser.wait_for("body > .screen [data-board]");
    assert_eq!(browser.rows()[..2], MISSES[..2]);
}
