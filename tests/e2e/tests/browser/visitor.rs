//! What a visitor does in most tests.

use mikla_core::{
    Seed,
    app::{App, Event, Now, Route, View},
    save::Save,
};
use mikla_e2e::{Chromium, wait_for, wait_until_eq};
use serde_json::{Value, json};

pub const NO_ERRORS: [&str; 0] = [];

/// A first visit to Numble, with the help read and closed.
pub fn at_numble(site: &str) -> Chromium {
    let browser = Chromium::at(&format!("{site}/numble"));
    close_help(&browser);
    browser
}

pub fn close_help(browser: &Chromium) {
    browser.wait_for("dialog[open]");
    browser.click("Play");
    wait_until_eq(|| browser.count("dialog"), 0);
}

pub fn tap_keys(browser: &Chromium, keys: &str) {
    keys.chars().for_each(|key| browser.click_on(&format!("[data-key='{key}']")));
}

/// Taps out a guess on the keypad, and waits for its marks.
pub fn tap_guess(browser: &Chromium, equation: &str) {
    let before = browser.marks().len();
    tap_keys(browser, equation);
    browser.click_on("[data-key=Enter]");
    wait_until_eq(|| browser.marks().len(), before + 1);
}

/// Runs `body` with the database as `db`, and `answer` to wait for a request.
pub fn in_database<T: serde::de::DeserializeOwned>(
    browser: &Chromium,
    body: &str,
    given: Value,
) -> T {
    let script = format!(
        "const answer = (request) => new Promise((done, fail) => {{
             request.onsuccess = () => done(request.result);
             request.onerror = () => fail(request.error);
         }});
         const [given] = arguments, opening = indexedDB.open('mikla', given?.version);
         opening.onupgradeneeded = ({{ oldVersion }}) => {{
             if (oldVersion > 0) return;
             opening.result.createObjectStore('files');
             opening.result.createObjectStore('history', {{ autoIncrement: true }});
         }};
         return answer(opening).then(async (db) => {{
             const store = (name) => db.transaction(name, 'readwrite').objectStore(name);
             try {{ {body} }} finally {{ db.close(); }}
         }})"
    );
    browser.script(&script, &[given])
}

pub fn stored(browser: &Chromium, name: &str) -> String {
    in_database(browser, "return (await answer(store('files').get(given))) ?? ''", name.into())
}

/// The answer of a local Lingo run, from its save.
pub fn lingo_answer(browser: &Chromium) -> String {
    wait_for("the word in the save", || {
        let save: Value = stored(browser, "save").parse().unwrap_or_default();
        save["lingo"]["run"]["current"]["answer"].as_str().map(String::from).ok_or(save)
    })
}

/// What the native core shows at a route after some events, which come a second apart.
pub fn native_view(date: &str, route: Route, events: Vec<Event>) -> View {
    let mut app = App::new(Save::default(), Seed(1));
    let mut now = Now { date: date.parse().expect("a date"), ..Now::default() };
    let mut view = app.update(Event::Open(route), now).view;
    for event in events {
        now = now.later_by(1_000);
        view = app.update(event, now).view;
    }
    view
}

pub fn block(browser: &Chromium, files: &[&str]) {
    browser.devtools("Network.enable", json!({}));
    browser.devtools("Network.setBlockedURLs", json!({ "urls": files }));
}
