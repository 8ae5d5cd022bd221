//! Playing Lingo on a page.

use std::fs;

use serde_json::Value;

use crate::{Page, Server, Window, wait_for, wait_until_eq};

/// Starts a run from the welcome page.
pub fn start(page: &Page, letters: usize) {
    page.click(&format!("{letters} letters"));
    page.click("Start");
    wait_for_word(page);
}

/// A first word opens under the rules.
pub fn begin_first_word(page: &Page) {
    page.wait_for_text("dialog[open]", "How to Play");
    page.click_on("dialog[open] .w-default");
    wait_for_word(page);
}

pub fn wait_for_word(page: &Page) {
    page.wait_for("[data-row]:first-child [data-hint]");
    page.wait_for(".w-typing :focus");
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
pub fn guess(page: &Page, word: &str) {
    let before = page.marks().len();
    page.type_text(&keys_for(word));
    page.press("Return");
    wait_until_eq(|| page.marks().len(), before + 1);
}

/// Uses up the rows that are left.
pub fn miss(page: &Page) {
    let wrong = wrong(page);
    (page.marks().len()..6).for_each(|_| guess(page, &wrong));
}

pub fn next_word(page: &Page) {
    page.click("Next");
    wait_for_word(page);
}

pub fn choose(page: &Page, menu: &str, item: &str) {
    page.click(menu);
    page.wait_for("[role=menu]");
    page.click(item);
    // A key can overtake a click, and an open menu would take it.
    wait_until_eq(|| page.count("[role=menu]"), 0);
}

/// A guess that no answer can be.
pub fn wrong(page: &Page) -> String {
    "x".repeat(page.count("[data-row]:first-child [data-tile]"))
}

/// Both players see their opponent, and press Start.
pub fn meet(players: [&Page; 2]) {
    for page in players {
        page.wait_for(".w-lobby [role=timer]");
        page.click_on(".w-lobby .w-default");
    }
}

/// Waits until it is someone's turn in a match, and gives that player and then the other.
pub fn in_turn<'a, 'b>([one, two]: [&'a Page<'b>; 2]) -> [&'a Page<'b>; 2] {
    let turns = |page: &Page, other: &Page| {
        page.count("[data-turn=you]") == 1 && other.count("[data-turn=opponent]") == 1
    };
    wait_for("a turn", || match (turns(one, two), turns(two, one)) {
        (true, false) => Ok([one, two]),
        (false, true) => Ok([two, one]),
        both => Err(both),
    })
}

pub fn miss_a_turn(players: [&Page; 2]) {
    let [mover, other] = in_turn(players);
    guess(mover, &wrong(mover));
    wait_until_eq(|| other.marks(), mover.marks());
}

/// `winner` finds three words, from the server's own file, and `loser` none.
pub fn win_match<'a>(winner: &Page<'a>, loser: &Page<'a>, server: &Server) {
    win_match_with(winner, loser, |round| server.match_answer(round));
}

pub fn win_match_with<'a>(winner: &Page<'a>, loser: &Page<'a>, answer: impl Fn(usize) -> String) {
    for hearts in [2, 1, 0] {
        if !std::ptr::eq(in_turn([winner, loser])[0], winner) {
            miss_a_turn([winner, loser]);
        }
        winner.wait_for("[data-turn=you]");
        guess(winner, &answer(2 - hearts));
        loser.wait_for(&format!(".w-player:first-child [aria-label*=': {hearts} ']"));
    }
    winner.wait_for_text("dialog[open]", ": 1016 (+16)");
    loser.wait_for_text("dialog[open]", ": 984 (−16)");
}
