//! Playing Lingo in a window.

use std::fs;

use serde_json::Value;

use crate::{Window, wait_for, wait_until_eq};

/// Starts a run from the welcome page.
pub fn start(window: &Window, letters: usize) {
    window.click(&format!("{letters} burti"));
    window.click("Sākt");
    wait_for_word(window);
}

pub fn wait_for_word(window: &Window) {
    window.wait_for("[data-row]:first-child [data-hint]");
    window.wait_for(".w-typing :focus");
}

/// The answer of a local run, from its save.
pub fn answer(window: &Window) -> String {
    wait_for("the word in the save", || {
        let text = fs::read_to_string(window.desktop.data().join("save.json")).unwrap_or_default();
        let save: Value = serde_json::from_str(&text).unwrap_or_default();
        let current = &save["lingo"]["run"]["current"];
        let is_shown = current["guesses"].as_array().map(Vec::len) == Some(window.marks().len());
        current["answer"].as_str().filter(|_| is_shown).map(String::from).ok_or(text)
    })
}

/// The keys that give a word on any layout: an apostrophe comes before each accented letter.
pub fn keys_for(word: &str) -> String {
    let keys = |letter: char| match "āčēģīķļņšūž".chars().position(|accented| accented == letter)
    {
        Some(index) => format!("'{}", &"acegiklnsuz"[index..=index]),
        None => letter.to_string(),
    };
    word.chars().map(keys).collect()
}

/// Types a guess and waits for its marks.
pub fn guess(window: &Window, word: &str) {
    let before = window.marks().len();
    window.type_text(&keys_for(word));
    window.press("Return");
    wait_until_eq(|| window.marks().len(), before + 1);
}

/// Uses up the rows that are left.
pub fn miss(window: &Window) {
    let wrong = "x".repeat(window.count("[data-row]:first-child [data-tile]"));
    (window.marks().len()..6).for_each(|_| guess(window, &wrong));
}

pub fn next_word(window: &Window) {
    window.click("Tālāk");
    wait_for_word(window);
}

pub fn choose(window: &Window, menu: &str, item: &str) {
    window.click(menu);
    window.wait_for("[role=menu]");
    window.click(item);
}
