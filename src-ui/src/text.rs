//! Texts, numbers and dates in the player's language.

use std::{cell::Cell, fmt::Display};

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::Route,
    puzzle::Score,
    texts::{Language, fill},
};
use sycamore::{prelude::*, web::is_ssr};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type PluralRules;

    #[wasm_bindgen(constructor)]
    fn new(language: &str) -> PluralRules;

    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: u32) -> String;
}

thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
}

fn language() -> Language {
    LANGUAGE.get()
}

/// For whatever is drawn from now on.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", language.code());
    }
}

pub fn system_language() -> Language {
    let tags = window().navigator().languages();
    Language::best_for(tags.iter().filter_map(|tag| tag.as_string()))
}

pub fn t(key: &'static str) -> &'static str {
    language().text(key)
}

/// [`t`] as a child of an element. `view!` would make `(t(…))` an effect, with code of its own, but a
/// text never changes: another language draws the frame again.
#[component(inline_props)]
pub fn Text(key: &'static str) -> View {
    t(key).into()
}

/// What a route is called in the keys of texts.
pub fn route_name(route: Route) -> &'static str {
    if route == Route::Home { "home" } else { route.path() }
}

pub fn page_title(route: Route) -> &'static str {
    let key = format!("title-{}", route_name(route));
    language().find(&key).or_else(|| Language::default().find(&key)).unwrap_or("Mikla")
}

/// A page's title starts with it.
pub fn game_name(route: Route) -> &'static str {
    page_title(route).split(" - ").next().unwrap_or_default()
}

pub fn t_with(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    fill(t(key), values)
}

/// A text about `{n}` things, in the right plural.
pub fn t_count(key: &'static str, n: u32) -> String {
    t_count_with(key, n, &[])
}

pub fn t_count_with(key: &'static str, n: u32, values: &[(&str, &dyn Display)]) -> String {
    let language = language();
    let category = match is_ssr!() {
        // The pages are built in English, where there is no `Intl`.
        true => if n == 1 { "one" } else { "other" }.into(),
        false => PluralRules::new(language.code()).select(n),
    };
    let text = language.find(&format!("{key}.{category}"));
    fill(
        text.or_else(|| language.find(&format!("{key}.other"))).unwrap_or(key),
        &[&[("n", &number(n) as &dyn Display)], values].concat(),
    )
}

/// `25 December`
pub fn day_and_month(date: NaiveDate) -> String {
    t_with("day-and-month", &[("day", &date.day()), ("month", &month(date))])
}

/// `December 2026`
pub fn month_and_year(date: NaiveDate) -> String {
    t_with("month-and-year", &[("month", &month(date)), ("year", &date.year())])
}

pub fn month(date: NaiveDate) -> &'static str {
    t("months").split(' ').nth(date.month0() as usize).unwrap_or_default()
}

/// `12.34 s`
pub fn seconds(ms: u32) -> String {
    let hundredths = format!("{:02}", ms % 1000 / 10);
    t_with("seconds", &[("whole", &(ms / 1000)), ("hundredths", &hundredths)])
}

/// `3/6`, or `12.34 s`
pub fn score(score: Score) -> String {
    match score {
        Score::Guesses(guesses) => format!("{guesses}/6"),
        Score::Time { ms } => seconds(ms),
        Score::Paused => t("score-paused").into(),
        Score::Lost => t("score-lost").into(),
    }
}

/// How a friend did at a challenge.
pub fn rival_score(score: Score) -> String {
    match score {
        Score::Guesses(guesses) => t_count("friend-took", guesses),
        Score::Time { ms } => t_with("race-ghost-took", &[("time", &seconds(ms))]),
        Score::Paused => t("friend-paused").into(),
        Score::Lost => t("friend-lost").into(),
    }
}

/// `2:05`
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `6,480`
pub fn number(n: u32) -> String {
    match is_ssr!() {
        true => n.to_string(),
        false => js_sys::Number::from(n).to_locale_string(language().code()).into(),
    }
}

/// `3.4`
pub fn decimal(tenths: u32) -> String {
    t_with("decimal", &[("whole", &number(tenths / 10)), ("tenths", &(tenths % 10))])
}
