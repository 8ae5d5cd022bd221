//! Texts, numbers and dates in the player's language.

use std::{cell::Cell, fmt::Display};

use chrono::{Datelike, NaiveDate};
use mikla_core::texts::{Language, fill};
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
pub fn speak(language: Language) {
    LANGUAGE.set(language);
    if let Some(root) = sycamore::web::document().document_element() {
        let _ = root.set_attribute("lang", language.code());
    }
}

pub fn system_language() -> Language {
    let tags = sycamore::web::window().navigator().languages();
    Language::best_for(tags.iter().filter_map(|tag| tag.as_string()))
}

pub fn t(key: &'static str) -> &'static str {
    language().text(key)
}

pub fn t_with(key: &'static str, values: &[(&str, &dyn Display)]) -> String {
    fill(t(key), values)
}

/// A text about `{n}` things, in the right plural.
pub fn t_count(key: &'static str, n: u32) -> String {
    let language = language();
    let category = PluralRules::new(language.code()).select(n);
    let text = language.find(&format!("{key}.{category}"));
    fill(
        text.or_else(|| language.find(&format!("{key}.other"))).unwrap_or(key),
        &[("n", &number(n))],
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

/// `2:05`
pub fn minutes(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `6,480`
pub fn number(n: u32) -> String {
    js_sys::Number::from(n).to_locale_string(language().code()).into()
}

/// `3.4`
pub fn decimal(tenths: u32) -> String {
    t_with("decimal", &[("whole", &number(tenths / 10)), ("tenths", &(tenths % 10))])
}
