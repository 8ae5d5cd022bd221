//! Texts, numbers and dates in the player's language.

use std::{cell::Cell, fmt::Display};

use chrono::{Datelike, NaiveDate};
use mikla_core::{
    app::Route,
    numble::Variant,
    puzzle::Score,
    texts::{self, Language, Plural, fill},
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

pub fn language() -> Language {
    LANGUAGE.get()
}

/// For whatever is drawn from now on.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
    if !is_ssr!()
        && let Some(root) = document().document_element()
    {
        let _ = root.set_attribute("lang", language.code());
    }
}

pub fn system_language() -> Language {
    let tags = window().navigator().languages();
    Language::best_for(tags.iter().filter_map(|tag| tag.as_string()))
}

pub fn t(key: texts::Text) -> &'static str {
    language().text(key)
}

/// [`t`] as a child of an element. `view!` would make `(t(…))` an effect, with code of its own, but a
/// text never changes: another language draws the frame again.
#[component(inline_props)]
pub fn Text(key: texts::Text) -> View {
    t(key).into()
}

pub fn title_of(route: Route) -> texts::Text {
    match route {
        Route::Home => texts::TITLE_HOME,
        Route::Numble => texts::TITLE_NUMBLE,
        Route::Bubble => texts::TITLE_BUBBLE,
        Route::Lingo => texts::TITLE_LINGO,
        Route::Together => texts::TITLE_TOGETHER,
    }
}

pub fn variant_name(variant: Variant) -> &'static str {
    t(match variant {
        Variant::Classic | Variant::Free => texts::CLASSIC,
        Variant::Easy => texts::EASY,
        Variant::Medium => texts::MEDIUM,
        Variant::Hard => texts::HARD,
        Variant::Pro => texts::PRO,
        Variant::Maxi => texts::MAXI,
        Variant::Duo => texts::DUO,
        Variant::Target => texts::TARGET,
    })
}

/// A page's title starts with it.
pub fn game_name(route: Route) -> &'static str {
    t(title_of(route)).split(" - ").next().unwrap_or_default()
}

pub fn t_with(key: texts::Text, values: &[(&str, &dyn Display)]) -> String {
    fill(t(key), values)
}

/// A text about `{n}` things, in the right plural.
pub fn t_count(key: Plural, n: u32) -> String {
    t_count_with(key, n, &[])
}

pub fn t_count_with(key: Plural, n: u32, values: &[(&str, &dyn Display)]) -> String {
    let language = language();
    let category = match is_ssr!() {
        // There is no `Intl` where the pages are built.
        true => language.plural_category(n).into(),
        false => PluralRules::new(language.code()).select(n),
    };
    t_with(key.form(&category), &[&[("n", &number(n) as &dyn Display)], values].concat())
}

/// `25 December`
pub fn day_and_month(date: NaiveDate) -> String {
    t_with(texts::DAY_AND_MONTH, &[("day", &date.day()), ("month", &month(date))])
}

/// `December 2026`
pub fn month_and_year(date: NaiveDate) -> String {
    t_with(texts::MONTH_AND_YEAR, &[("month", &month(date)), ("year", &date.year())])
}

pub fn month(date: NaiveDate) -> &'static str {
    t(texts::MONTHS).split(' ').nth(date.month0() as usize).unwrap_or_default()
}

/// `12.34 s`
pub fn seconds(ms: u32) -> String {
    let hundredths = format!("{:02}", ms % 1000 / 10);
    t_with(texts::SECONDS, &[("whole", &(ms / 1000)), ("hundredths", &hundredths)])
}

/// `3/6`, or `12.34 s`
pub fn score(score: Score) -> String {
    match score {
        Score::Guesses(guesses) => format!("{guesses}/6"),
        Score::Time { ms } => seconds(ms),
        Score::Paused => t(texts::SCORE_PAUSED).into(),
        Score::Lost => t(texts::SCORE_LOST).into(),
    }
}

/// How a friend did at a challenge.
pub fn rival_score(score: Score) -> String {
    match score {
        Score::Guesses(guesses) => t_count(texts::FRIEND_TOOK, guesses),
        Score::Time { ms } => t_with(texts::RACE_GHOST_TOOK, &[("time", &seconds(ms))]),
        Score::Paused => t(texts::FRIEND_PAUSED).into(),
        Score::Lost => t(texts::FRIEND_LOST).into(),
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
    t_with(texts::DECIMAL, &[("whole", &number(tenths / 10)), ("tenths", &(tenths % 10))])
}
