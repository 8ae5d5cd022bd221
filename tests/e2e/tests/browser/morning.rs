//! A first-time player does the whole morning on a phone.

use mikla_core::{
    lingo::WordLanguage,
    numble::{PuzzleNumber, Variant},
    puzzle::{Game, Ruleset},
};
use mikla_e2e::{Chromium, Server, lingo, wait_until_eq};

fn answer(ruleset: Ruleset) -> String {
    Game::daily(ruleset, PuzzleNumber::new(359).expect("a day"))
        .expect("a daily")
        .answers()
        .remove(0)
}

fn tap(browser: &Chromium, keys: impl Iterator<Item = String>) {
    keys.for_each(|key| browser.click_on(&format!("[data-key='{key}']")));
}

#[test]
fn each_result_leads_to_the_next_daily_and_the_last_to_one_text() {
    let server = Server::start();
    let browser = Chromium::at(&format!("{}/numble?code=daily-maxi", server.url));
    browser.wait_for_text("dialog[open]", "ten-tile");
    browser.click("Play");
    let maxi = answer(Ruleset::Numble(Variant::Maxi));
    let keys = "(1+4)³=125".chars().map(String::from).chain(["Enter".into()]);
    tap(&browser, keys);
    wait_until_eq(|| browser.marks().len(), 1);
    assert_eq!(browser.out_of_sight(".tile, .key"), [""; 0]);
    browser.check_accessibility();
    browser.type_text(&maxi.replace('²', "^2").replace('³', "^3"));
    browser.press("Return");

    ["Next: Number Bubble", "Daily grid"].iter().for_each(|name| browser.click(name));
    browser.click_on("[data-cell=bomb]");
    browser.click("Next: Lingo (English)");
    lingo::begin_first_word(&browser);
    assert_eq!(browser.out_of_sight("[data-tile], [data-key]"), [""; 0]);
    tap(&browser, "aeiou".chars().map(String::from).chain(["enter".into()]));
    browser.wait_for_text(".toast", "Not in the word list");
    (0..5).for_each(|_| browser.press("BackSpace"));
    lingo::guess(&browser, "xylem");
    lingo::guess(&browser, &answer(Ruleset::daily_word(WordLanguage::best_for("en"))));
    browser.wait_for("dialog[open]");
    browser.resize(568, 320);
    assert_eq!(browser.out_of_sight("dialog[open] .w-buttons button"), [""; 0]);
    browser.resize(320, 568);
    for (name, shown) in [("Coach", ".steps"), ("Trends", ".trend")] {
        browser.click(name);
        browser.wait_for(shown);
        browser.check_accessibility();
        browser.click("OK");
    }

    ["Next: Numble", "Play"].iter().for_each(|name| browser.click(name));
    wait_until_eq(|| browser.count("dialog"), 0);
    browser.type_text(&answer(Ruleset::DAILY_EQUATION));
    browser.press("Return");
    browser.click("Share today’s results");
    let all = "Mikla 359\n\n🔢 Numble 1/6\n🔢 Numble Maxi 2/6\n🔵 Number Bubble X\n🔤 Lingo (English) 2/6";
    wait_until_eq(|| browser.clipboard().starts_with(all), true);
}
