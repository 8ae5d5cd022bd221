//! The language: the system's, or the player's choice.

use std::cell::Cell;

use mikla_core::{app::Setting, texts::Language};

use super::set;
use crate::{
    app::setting,
    prelude::*,
    reactive::{listen, redraw},
    text::{self, t},
    widgets::controls::choice,
};

thread_local! {
    static IS_CHOOSING: Cell<bool> = const { Cell::new(false) };
}

/// Draws everything afresh whenever the language changes.
pub fn in_language(draw: impl Fn() -> View + 'static) -> View {
    let report = || set(Setting::SystemLanguage(text::system_language()));
    report();
    listen(&window(), "languagechange", move |_: &web_sys::Event| report());
    redraw(
        || setting(|settings| settings.language()),
        move |language| {
            text::speak(language);
            draw()
        },
    )
}

/// Settings are drawn afresh with the rest, and must open again if the change was made in them.
pub fn stay_open(open: Signal<bool>) {
    if IS_CHOOSING.take() {
        open.set(true);
    }
}

pub fn section() -> View {
    let named = Language::all().map(|language| (Some(language), language.name()));
    let choose = |chosen: Option<Language>| {
        IS_CHOOSING.set(setting(|s| chosen.unwrap_or(s.system_language) != s.language()));
        set(Setting::Language(chosen));
    };
    let options = [(None, t("language-system"))].into_iter().chain(named);
    let languages = choice(t("language"), options, || setting(|s| s.chosen_language), choose);
    view! { div(class="setting") { strong { (t("language")) } (languages) } }
}
