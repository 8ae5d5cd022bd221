//! The language: the system's, or the player's choice.

use std::cell::Cell;

use mikla_core::{
    app::Setting,
    texts::{self, Language},
};
use sycamore::prelude::*;

use crate::{
    app::{set, setting},
    text::{Text, t},
    widgets::controls::Choice,
};

thread_local! {
    static IS_CHOOSING: Cell<bool> = const { Cell::new(false) };
}

/// Another language draws Settings afresh, and they must open again if it was chosen in them.
pub fn stay_open(open: Signal<bool>) {
    if IS_CHOOSING.take() {
        open.set(true);
    }
}

#[component]
pub fn LanguageSetting() -> View {
    let mut options = vec![(None, t(texts::LANGUAGE_SYSTEM))];
    options.extend(Language::all().map(|language| (Some(language), language.name())));
    let chosen = create_selector(|| setting(|settings| settings.chosen_language));
    let choose = |chosen: Option<Language>| {
        IS_CHOOSING.set(setting(|now| chosen.unwrap_or(now.system_language) != now.language()));
        set(Setting::Language(chosen));
    };
    view! {
        div(class="setting") {
            strong { Text(key=texts::LANGUAGE) }
            Choice(label=t(texts::LANGUAGE), options=options, chosen=chosen, on_choose=choose)
        }
    }
}
