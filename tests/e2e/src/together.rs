//! Groups and rooms, in browsers.

use std::io::{Cursor, read_to_string};

use mikla_core::{
    lingo::WordLanguage,
    numble::PuzzleNumber,
    puzzle::{Game, Ruleset},
};
use zip::ZipArchive;

use crate::{Chromium, Page, Server, numble::today};

/// On the server's day.
fn open(url: &str) -> Chromium {
    let browser = Chromium::with(serde_json::json!({}));
    browser.set_clock(&today().clock.replace(' ', "T"));
    browser.visit(url);
    browser
}

pub fn online(server: &Server) -> Chromium {
    let browser = open(&format!("{}/together?code=play", server.url));
    accept_server(&browser);
    browser
}

/// From a server's invitation to the overview.
pub fn accept_server(page: &Page) {
    page.click("Join");
    // Home's rows move down when the connection brings it.
    page.wait_for_text(".card-lingo", "Rating");
    page.settle();
    page.click("Play together");
    page.wait_for_text(".ways", "New group");
}

pub fn fill(page: &Page, selector: &str, text: &str) {
    page.wait_for(selector);
    let set = "const field = document.querySelector(arguments[0]);
        field.value = arguments[1];
        field.dispatchEvent(new Event('input', { bubbles: true }));
        field.focus()";
    page.script::<()>(set, &[selector.into(), text.into()]);
}

pub fn link_on(page: &Page) -> String {
    page.wait_for(".qr");
    page.script("return document.querySelector('.qr').dataset.link", &[])
}

pub fn join(link: &str, nickname: &str) -> Chromium {
    let browser = open(link);
    fill(&browser, ".invitation input", nickname);
    browser.press("Return");
    browser
}

/// The board may give way to the standings before its last row has been read.
pub fn solve(page: &Page, answer: &str) {
    page.type_text(answer);
    page.press("Return");
}

pub fn word_of_the_day() -> String {
    let day = PuzzleNumber::on(today().clock[..10].parse().expect("a date")).expect("a daily");
    Game::daily(Ruleset::daily_word(WordLanguage::best_for("en")), day)
        .expect("a daily")
        .answers()
        .remove(0)
}

/// The file with this ending that the browser has saved.
pub fn download(browser: &Chromium, ending: &str) -> Vec<u8> {
    crate::wait_for("the file", || {
        let files = std::fs::read_dir(browser.downloads()).into_iter().flatten().flatten();
        let file =
            files.map(|it| it.path()).find(|it| it.extension().is_some_and(|it| it == ending));
        file.and_then(|path| std::fs::read(path).ok()).ok_or(())
    })
}

/// The XML of all that a saved .xlsx file holds as text.
pub fn texts_in_workbook(browser: &Chromium) -> String {
    let mut files = ZipArchive::new(Cursor::new(download(browser, "xlsx"))).expect("a workbook");
    read_to_string(files.by_name("xl/sharedStrings.xml").expect("texts")).expect("XML")
}
