//! Windows, dialogs and controls.

use sycamore::web::use_stable_counter;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, MouseEvent};

use super::{art, go_home, sounds};
use crate::{
    prelude::*,
    reactive::{Timer, each},
    sound,
    widgets::{
        dialog::{dialog as modal, is_any_open},
        input::focus,
    },
};

const ANSWER_MS: u64 = 900;

pub fn main_title_bar() -> View {
    view! {
        header(class="w-title") {
            (art::program_icon())
            h1 { "Lingo" }
            span(class="w-title-buttons", aria-hidden="true") {
                span(class="w-minimize") span(class="w-maximize") span(class="w-close")
            }
        }
    }
}

pub fn taskbar() -> View {
    view! {
        footer(class="w-taskbar") {
            button(class="w-button", aria-label="Mikla: uz sākumu", on:click=|_| go_home()) {
                (art::start_icon()) b { "Mikla" }
            }
            span(class="w-task", aria-hidden="true") { (art::program_icon()) b { "Lingo" } }
        }
    }
}

/// A dialog's `buttons` stay in sight while its `content` scrolls.
pub fn dialog(
    open: Signal<bool>,
    title: &'static str,
    content: impl Fn() -> View + 'static,
    buttons: impl Fn() -> View + 'static,
) -> View {
    any_dialog(open, title, Box::new(move || (content(), buttons())))
}

/// Opens the dialog at the end of a game, once the last answer has been read.
pub fn open_after_answer(open: Signal<bool>) {
    Timer::new().set(ANSWER_MS, move || open.set(open.get() || !is_any_open()));
}

fn any_dialog(
    open: Signal<bool>,
    title: &'static str,
    parts: Box<dyn Fn() -> (View, View)>,
) -> View {
    modal(
        open,
        "w-dialog",
        move || title.into(),
        move || {
            let (content, buttons) = parts();
            view! {
                div(class="w-window") {
                    div(class="w-title") {
                        h2 { (title) }
                        button(class="w-close", aria-label="Aizvērt", tabindex="-1", on:click=move |_| open.set(false))
                    }
                    div(class="w-content", on:keydown=press_default_on_enter) { (content) }
                    div(class="w-buttons") { (buttons) }
                }
            }
        },
    )
}

/// Enter in a field or on an option presses the default button.
pub fn press_default_on_enter(event: KeyboardEvent) {
    let default = || {
        let field = event.target()?.dyn_into::<web_sys::HtmlInputElement>().ok()?;
        field.closest(".w-window").ok()??.query_selector(".w-default").ok()?
    };
    if let Some(button) = default().filter(|_| event.key() == "Enter") {
        event.prevent_default();
        button.unchecked_into::<web_sys::HtmlElement>().click();
    }
}

pub fn button(label: &'static str, press: impl Fn() + 'static) -> View {
    view! { button(class="w-button", on:click=clicking(press)) { span { (label) } } }
}

/// The button with the heavy outline. In a dialog it starts with the focus.
pub fn default_button(label: &'static str, press: impl Fn() + 'static) -> View {
    view! {
        button(class="w-button w-default", "autofocus"="", on:click=clicking(press)) { span { (label) } }
    }
}

/// A default button outside a dialog, which takes the focus as it appears.
pub fn leading_button(label: &'static str, press: impl Fn() + 'static) -> View {
    let node = create_node_ref();
    on_mount(move || focus(node));
    view! {
        button(r#ref=node, class="w-button w-default", on:click=clicking(press)) { span { (label) } }
    }
}

pub fn ok_button(open: Signal<bool>) -> View {
    default_button("Labi", move || open.set(false))
}

pub fn link(label: impl Into<String>, press: impl Fn() + 'static) -> View {
    let label = label.into();
    view! { button(class="w-link", role="link", on:click=move |_| press()) { (label) } }
}

fn clicking(press: impl Fn() + 'static) -> impl Fn(MouseEvent) {
    move |_| {
        sound::play(sounds::MENU_CLICK);
        press();
    }
}

/// Option buttons in a group box.
pub fn options<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: impl IntoIterator<Item = (T, String)>,
    chosen: Signal<T>,
) -> View {
    let group = format!("options-{}", use_stable_counter());
    let options = each(options, |(option, text)| {
        let (group, name) = (group.clone(), text.clone());
        view! {
            label(class="w-option") {
                input(r#type="radio", name=group, aria-label=name, prop:checked=chosen.get() == option, on:change=move |_| chosen.set(option))
                span { (text) }
            }
        }
    });
    view! { fieldset(class="w-group") { legend { (legend) } (options) } }
}

pub fn check_box(label: &'static str, checked: Signal<bool>) -> View {
    view! {
        label(class="w-option") { input(r#type="checkbox", aria-label=label, bind:checked=checked) span { (label) } }
    }
}

/// Tabs, and under them the page that `page` draws.
pub fn tabs<T: Copy + PartialEq + 'static>(
    tabs: impl IntoIterator<Item = (T, String, &'static str)>,
    chosen: Signal<T>,
    page: View,
) -> View {
    let tabs = each(tabs, |(tab, name, caption)| {
        view! {
            button(aria-label=name, aria-pressed=(chosen.get() == tab).to_string(), on:click=clicking(move || chosen.set(tab))) {
                span { (caption) }
            }
        }
    });
    view! { div(class="w-tabs") { (tabs) } div(class="w-page") { (page) } }
}

/// A white, sunken pane that scrolls, by keyboard too.
pub fn pane(label: &'static str, content: View) -> View {
    view! { div(class="w-pane") { div(role="region", aria-label=label, tabindex="0") { (content) } } }
}
