//! What the browser keeps, and what happens when it cannot.

use std::fs;

use mikla_e2e::{Chromium, Server, numble::*, wait_for, wait_until_eq};
use serde_json::{Value, json};

use crate::visitor::*;

fn fixture() -> Value {
    include_str!("../fixtures/indexeddb-1.json").parse().expect("JSON")
}

/// A browser that has this database, on Home.
fn returning(server: &Server, database: Value) -> Chromium {
    let browser = Chromium::with(json!({}));
    browser.go_to(&format!("{}/robots.txt", server.url));
    let fill = "for (const [name, text] of Object.entries(given.files)) await answer(store('files').put(text, name));
        for (const piece of given.history) await answer(store('history').add(piece));";
    in_database::<()>(&browser, fill, database);
    browser.visit(&server.url);
    browser
}

/// Takes the export that the notice offers.
fn export(browser: &Chromium) -> String {
    browser.click_on(".notice button");
    wait_for("the export", || fs::read_to_string(browser.downloads().join("mikla-2026-12-25.json")))
}

fn win(browser: &Chromium) {
    guess(browser, ANSWER);
    close_dialog(browser);
}

#[test]
fn a_win_in_one_tab_and_a_theme_from_another_are_both_kept() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    let first = browser.tab();
    win(&browser);
    browser.visit_in_new_tab(&server.url);
    let second = browser.tab();
    ["Settings", "Dark"].iter().for_each(|name| browser.click(name));
    wait_until_eq(|| stored(&browser, "save").contains(r#""theme":"dark""#), true);

    browser.turn_to(&first);
    browser.wait_for_text("h1", "open in another tab");
    browser.check_accessibility();
    assert_eq!(browser.errors(), NO_ERRORS);
    browser.click("Play here");
    browser.wait_for("[data-theme=dark] .numble");
    assert_eq!(browser.marks(), ["GGGGGGGG"]);
    browser.turn_to(&second);
    browser.wait_for_text("h1", "open in another tab");
}

#[test]
fn a_tab_that_missed_the_news_of_another_still_cannot_overwrite_it() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    // As a tab that the browser has frozen.
    browser.on_each_load("window.BroadcastChannel = class { postMessage() {} }");
    browser.visit(&format!("{}/numble", server.url));
    close_help(&browser);
    let deaf = browser.tab();
    browser.visit_in_new_tab(&format!("{}/numble", server.url));
    guess(&browser, MISSES[0]);
    let save = stored(&browser, "save");

    browser.turn_to(&deaf);
    guess(&browser, MISSES[1]);
    browser.wait_for_text(".notice", "saves in another tab");
    assert_eq!(stored(&browser, "save"), save);
    assert!(export(&browser).contains(MISSES[1]));
}

#[test]
fn with_storage_full_play_goes_on_and_is_saved_once_there_is_room() {
    let server = Server::start();
    let browser = Chromium::with(json!({}));
    let quota = |size: u64| json!({ "origin": server.url, "quotaSize": size });
    browser.go_to(&format!("{}/robots.txt", server.url));
    browser.devtools("Storage.overrideQuotaForOrigin", quota(1));
    browser.visit(&format!("{}/numble", server.url));
    close_help(&browser);
    win(&browser);
    browser.wait_for_text(".notice", "storage is full");
    browser.check_accessibility();
    assert!(export(&browser).contains(ANSWER));

    browser.devtools("Storage.overrideQuotaForOrigin", quota(1 << 30));
    wait_until_eq(|| browser.count(".notice"), 0);
    browser.reload();
    assert_eq!(browser.marks(), ["GGGGGGGG"]);
}

#[test]
fn with_storage_blocked_play_goes_on_and_its_export_is_imported_elsewhere() {
    let server = Server::start();
    let blocked = Chromium::with(json!({ "profile.default_content_setting_values.cookies": 2 }));
    blocked.visit(&format!("{}/numble", server.url));
    close_help(&blocked);
    blocked.wait_for_text(".notice", "does not let Mikla store");
    assert_eq!(blocked.out_of_sight("[data-tile], button"), [""; 0]);
    win(&blocked);
    export(&blocked);

    let other = Chromium::at(&server.url);
    other.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    ["Settings", "Import"].iter().for_each(|name| other.click(name));
    other.wait_for("input[type=file]");
    let find = json!({ "expression": "document.querySelector('input[type=file]')" });
    let input = other.devtools("Runtime.evaluate", find)["result"]["objectId"].take();
    let file = blocked.downloads().join("mikla-2026-12-25.json");
    other.devtools("DOM.setFileInputFiles", json!({ "objectId": input, "files": [file] }));
    other.wait_for(".import-counts");
    other.check_accessibility();
    other.click("Add them");
    other.wait_for_text(".card-numble", "Solved in 1/6");
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let server = Server::start();
    let browser = returning(&server, fixture());
    browser.wait_for_text(".card-numble", "Solved in 3/6");
    ["Settings", "Export"].iter().for_each(|name| browser.click(name));
    let file = browser.downloads().join("mikla-2026-12-25.json");
    let export: Value = wait_for("the export", || fs::read_to_string(&file)).parse().expect("JSON");
    assert_eq!(export["results"].as_array().map(Vec::len), Some(3));
    assert_eq!(browser.count(".notice"), 0);
}

#[test]
fn what_is_damaged_is_set_aside_and_the_rest_comes_back() {
    let (server, mut database) = (Server::start(), fixture());
    database["files"]["save"] = json!("{\"format\":1,");
    database["history"][1] = json!("garbled\n");
    let browser = returning(&server, database);
    wait_until_eq(|| browser.count(".notice"), 2);
    browser.wait_for_text(".card-numble", "Solved in 3/6");
    let notices = browser.text(".notice p");
    let names = notices.split(' ').filter(|word| word.contains(".damaged-"));
    let kept =
        || Vec::from_iter(names.clone().map(|name| stored(&browser, name.trim_end_matches('.'))));
    wait_until_eq(|| kept()[0] == "{\"format\":1," && kept()[1].contains("garbled"), true);

    browser.reload();
    ["Settings", "Export"].iter().for_each(|name| browser.click(name));
    browser.wait_for_text(".toast", "exported");
    assert_eq!(browser.count(".notice"), 0);
}

#[test]
fn what_a_newer_release_stored_is_left_alone() {
    let server = Server::start();
    for (version, save) in [(1, "{\"format\":99}"), (2, "anything")] {
        let database = json!({ "version": version, "files": { "save": save }, "history": [] });
        let browser = returning(&server, database);
        browser.wait_for_text(".notice", "from a newer Mikla");
        assert_eq!(stored(&browser, "save"), save);
    }
}

#[test]
fn a_connection_that_the_browser_closes_is_opened_again() {
    let (server, browser) = (Server::start(), Chromium::with(json!({})));
    browser.on_each_load(
        "const { transaction } = IDBDatabase.prototype;
         IDBDatabase.prototype.transaction = function (...given) {
             window.connection = this;
             return transaction.apply(this, given);
         };
         navigator.storage.persist = async () => { window.isAskedToPersist = true; };",
    );
    browser.visit(&format!("{}/numble", server.url));
    close_help(&browser);
    browser.script::<()>("connection.close()", &[]);
    guess(&browser, MISSES[0]);
    assert!(browser.script::<bool>("return !window.isAskedToPersist", &[]));
    win(&browser);
    browser.wait_until("window.isAskedToPersist");
    assert_eq!(browser.count(".notice"), 0);
    browser.reload();
    assert_eq!(browser.marks().len(), 2);
}

#[test]
fn a_database_that_does_not_open_at_first_is_left_alone_and_read_later() {
    let server = Server::start();
    let browser = returning(&server, fixture());
    browser
        .on_each_load("indexedDB.open = () => { throw new DOMException('lost', 'UnknownError'); }");
    browser.reload();
    browser.wait_for_text(".notice", "cannot be read just now");
    browser.script::<()>("delete indexedDB.open", &[]);
    browser.wait_for_text(".card-numble", "Solved in 3/6");
    wait_until_eq(|| browser.count(".notice"), 0);
}

#[test]
fn a_streak_that_lives_in_one_browser_gets_one_offer_to_keep_it() {
    let server = Server::start();
    let browser = at_numble(&server.url);
    for (puzzle, offers) in [(360, 0), (361, 0), (362, 1), (363, 0)] {
        let puzzle = mikla_core::numble::PuzzleNumber::new(puzzle).unwrap();
        browser.set_clock(&format!("{}T09:00:00", puzzle.date()));
        browser.reload();
        guess(&browser, &puzzle.answer().to_string());
        browser.wait_for("dialog[open]");
        assert_eq!(browser.count(".safekeeping"), offers);
        browser.check_accessibility();
    }
}
