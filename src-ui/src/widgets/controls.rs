//! Buttons, switches and the like, in the look of Home and Numble.

use mikla_core::app::{Event, Place};
use sycamore::web::use_stable_counter;

use super::icons::{self, icon};
use crate::{app, clock, prelude::*, reactive::each, text::t};

pub fn button(class: &'static str, label: impl Into<String>, press: impl Fn() + 'static) -> View {
    any_button(class, label.into(), Box::new(press))
}

fn any_button(class: &'static str, label: String, press: Box<dyn Fn()>) -> View {
    view! { button(class=class, on:click=move |_| press()) { (label) } }
}

pub fn icon_button(outline: &'static str, label: &'static str, press: impl Fn() + 'static) -> View {
    view! {
        button(class="icon-button", aria-label=label, title=label, on:click=move |_| press()) {
            (icon(outline)) span { (label) }
        }
    }
}

pub fn home_button() -> View {
    icon_button(icons::HOME, t("home"), || app::send(Event::Open(Place::Home)))
}

pub fn switch(
    label: &'static str,
    note: &'static str,
    is_on: impl Fn() -> bool + Copy + 'static,
    set: impl Fn(bool) + 'static,
) -> View {
    let id = format!("note-{}", use_stable_counter());
    let described_by = id.clone();
    view! {
        button(
            class="setting",
            role="switch",
            aria-label=label,
            aria-describedby=described_by,
            aria-checked=is_on().to_string(),
            on:click=move |_| set(!is_on()),
        ) {
            span { strong { (label) } small(id=id) { (note) } }
            span(class="switch")
        }
    }
}

/// A row of buttons, of which one is chosen.
pub fn choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: impl IntoIterator<Item = (T, &'static str)>,
    chosen: impl Fn() -> T + Copy + 'static,
    choose: impl Fn(T) + Copy + 'static,
) -> View {
    let options = each(options, |(option, name)| {
        view! {
            button(aria-pressed=(chosen() == option).to_string(), on:click=move |_| choose(option)) { (name) }
        }
    });
    view! { div(class="choice", role="group", aria-label=label) { (options) } }
}

/// Large numbers side by side, each over its name.
pub fn figures<N: Into<String>>(figures: impl IntoIterator<Item = (N, String)>) -> View {
    let figures = each(figures, |(name, figure)| {
        let name: String = name.into();
        view! { div { dt { (name) } dd { (figure) } } }
    });
    view! { dl(class="figures") { (figures) } }
}

/// Hours, minutes and seconds until a moment. A timer's role keeps it from being read aloud.
pub fn countdown(until_unix_ms: ReadSignal<i64>) -> View {
    let left = clock::seconds_left(move || {
        (until_unix_ms.get() - js_sys::Date::now() as i64).max(0) as u64
    });
    let text = move || {
        let seconds = left.get();
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    };
    view! { span(class="countdown", role="timer") { (text) } }
}
