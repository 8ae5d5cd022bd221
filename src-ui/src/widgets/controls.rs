//! Buttons, switches and the like, in the look of Home and Numble.

use mikla_core::{
    app::{Event, Route},
    texts,
};
use sycamore::{prelude::*, web::use_stable_counter};

use super::{
    callback::Callback,
    icons::{self, Icon},
};
use crate::{app, clock, text::t};

#[component(inline_props)]
pub fn Button(
    #[prop(default = "button small")] class: &'static str,
    label: &'static str,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! { button(class=class, on:click=move |_| on_press.call()) { (label) } }
}

#[component(inline_props)]
pub fn IconButton(
    icon: &'static str,
    label: &'static str,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! {
        button(class="icon-button", aria-label=label, title=label, on:click=move |_| on_press.call()) {
            Icon(path=icon)
            span { (label) }
        }
    }
}

#[component]
pub fn HomeButton() -> View {
    let go_home = || app::send(Event::Open(Route::Home));
    view! { IconButton(icon=icons::HOME, label=t(texts::HOME), on_press=go_home) }
}

#[component(inline_props)]
pub fn Switch(
    #[prop(setter(into))] label: String,
    #[prop(default)] note: &'static str,
    is_on: impl Fn() -> bool + Copy + 'static,
    on_change: impl Fn(bool) + 'static,
) -> View {
    let id = format!("note-{}", use_stable_counter());
    let (described_by, name) = (id.clone(), label.clone());
    view! {
        button(
            r#type="button",
            class="setting",
            role="switch",
            aria-label=name,
            aria-describedby=described_by,
            aria-checked=is_on().to_string(),
            on:click=move |_| on_change(!is_on()),
        ) {
            span { strong { (label) } small(id=id) { (note) } }
            span(class="switch")
        }
    }
}

/// A row that leads to another sheet.
#[component(inline_props)]
pub fn Way(
    icon: &'static str,
    #[prop(setter(into))] name: String,
    #[prop(setter(into))] note: String,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! {
        button(class="way", on:click=move |_| on_press.call()) {
            Caption(icon=icon, name=name, note=note)
            Icon(path=icons::FORWARD)
        }
    }
}

#[component(inline_props)]
pub fn Caption(
    icon: &'static str,
    #[prop(setter(into))] name: String,
    #[prop(setter(into))] note: String,
) -> View {
    view! { Icon(path=icon) span { strong(dir="auto") { (name) } " " small { (note) } } }
}

/// A row of buttons, of which one is chosen.
#[component(inline_props)]
pub fn Choice<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    chosen: ReadSignal<T>,
    on_choose: impl Fn(T) + Copy + 'static,
) -> View {
    let buttons = Vec::from_iter(options.into_iter().map(|(option, name)| {
        let is_chosen = move || (chosen.get() == option).to_string();
        view! { button(r#type="button", aria-pressed=is_chosen, on:click=move |_| on_choose(option)) { (name) } }
    }));
    view! { div(class="choice", role="group", aria-label=label) { (buttons) } }
}

/// A large number over its name. They stand side by side in a `dl.figures`.
#[component(inline_props)]
pub fn Figure(#[prop(setter(into))] name: String, value: String) -> View {
    view! { div { dt { (name) } dd { (value) } } }
}

/// Hours, minutes and seconds until a moment. A timer's role keeps it from being read aloud.
#[component(inline_props)]
pub fn Countdown(until_unix_ms: ReadSignal<i64>) -> View {
    let left = clock::seconds_left(move || {
        (until_unix_ms.get() - js_sys::Date::now() as i64).max(0) as u64
    });
    let text = left.map(|seconds| {
        format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
    });
    view! { span(class="countdown", role="timer") { (text) } }
}

/// In place of a result that is being worked out.
#[component]
pub fn Working() -> View {
    let text = t(texts::WORKING);
    view! { p(class="waiting", role="status") { (text) } }
}
