//! The title bar, the taskbar and dialogs.

use mikla_core::{lingo::WordLanguage, texts};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{
    art::{self, Picture},
    controls::{DefaultButton, Pane},
    events::go_home,
};
use crate::{
    hooks::Timer,
    text::{Text, t},
    widgets::{
        callback::Callback,
        dialog::{Modal, is_any_open},
    },
};

const ANSWER_MS: u64 = 900;

/// It names the language of the words, as a program names its document.
#[component(inline_props)]
pub fn MainTitleBar(words: ReadSignal<WordLanguage>) -> View {
    let words = words.map(|words| format!(" - {}", words.name()));
    view! {
        header(class="w-title") {
            Picture(drawing=art::PROGRAM)
            h1 { "Lingo" span(data-personal="") { (words) } }
            span(class="w-title-buttons", aria-hidden="true") {
                span(class="w-minimize") span(class="w-maximize") span(class="w-close")
            }
        }
    }
}

#[component]
pub fn Taskbar() -> View {
    view! {
        footer(class="w-taskbar") {
            button(class="w-button", aria-label=t(texts::LINGO_START_BUTTON), on:click=|_| go_home()) {
                Picture(drawing=art::START) b { "Mikla" }
            }
            span(class="w-task", aria-hidden="true") { Picture(drawing=art::PROGRAM) b { "Lingo" } }
        }
    }
}

/// Its `buttons` stay in sight while its `content` scrolls. Without any, it has one that closes it.
#[component(inline_props)]
pub fn Dialog(
    open: Signal<bool>,
    title: &'static str,
    #[prop(setter(into))] content: Callback<View>,
    #[prop(setter(into))] buttons: Option<Callback<View>>,
) -> View {
    let window = move || {
        let content = content.call();
        let buttons =
            buttons.as_ref().map_or_else(|| view! { OkButton(open=open) }, Callback::call);
        view! {
            div(class="w-window") {
                div(class="w-title") {
                    h2 { (title) }
                    button(class="w-close", aria-label=t(texts::LINGO_CLOSE), tabindex="-1", on:click=move |_| open.set(false))
                }
                div(class="w-content", on:keydown=press_default_on_enter) { (content) }
                div(class="w-buttons") { (buttons) }
            }
        }
    };
    view! { Modal(open=open, class="w-dialog", label=title, content=window) }
}

#[component(inline_props)]
pub fn OkButton(open: Signal<bool>) -> View {
    view! { DefaultButton(label=t(texts::LINGO_OK), on_press=move || open.set(false)) }
}

/// The keys of headings, each with its paragraph's, in a pane that scrolls.
#[component(inline_props)]
pub fn Sections(label: &'static str, sections: &'static [(texts::Text, texts::Text)]) -> View {
    let section = |&(heading, text)| view! { h3 { Text(key=heading) } p { Text(key=text) } };
    let sections = Vec::from_iter(sections.iter().map(section));
    view! { Pane(label=label) { (sections) } }
}

/// Opens the dialog at the end of a game, once the last answer has been read.
pub fn open_after_answer(open: Signal<bool>) {
    Timer::new().set(ANSWER_MS, move || open.set(open.get() || !is_any_open()));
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
