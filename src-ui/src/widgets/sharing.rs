//! The Share button, and what comes of pressing it.

use mikla_core::{app::Cue, texts};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{
    dialog::Sheet,
    icons::{self, Icon},
    messages::toast,
};
use crate::{
    app,
    text::{Text, t},
};

#[component(inline_props)]
pub fn ShareButton(class: &'static str, #[prop(default)] is_reply: bool, on_press: fn()) -> View {
    let label = if is_reply { t(texts::SEND_BACK) } else { t(texts::SHARE) };
    view! {
        button(class=class, on:click=move |_| on_press()) { Icon(path=icons::SHARE) (label) }
    }
}

/// Says `copied` when a text was. Gives whether one must be copied by hand, and that text.
pub fn use_copy_by_hand(copied: &'static str) -> (Signal<bool>, ReadSignal<String>) {
    let (open, text) = (create_signal(false), create_signal(String::new()));
    app::on_cue(move |cue| match cue {
        Cue::Copied => toast(copied),
        Cue::CopyByHand(shared) => {
            text.set(shared.clone());
            open.set(true);
        }
        _ => {}
    });
    (open, *text)
}

pub fn select_all(event: FocusEvent) {
    if let Some(field) = event.target() {
        field.unchecked_into::<HtmlTextAreaElement>().select();
    }
}

#[component]
pub fn CopyByHand() -> View {
    let (open, text) = use_copy_by_hand(t(texts::COPIED));
    let content = move || {
        view! {
            p { Text(key=texts::COPY_BY_HAND) }
            textarea(readonly=true, rows="8", aria-label=t(texts::SHARE), on:focus=select_all) { (text) }
        }
    };
    view! { Sheet(open=open, title=t(texts::COPY_BY_HAND_TITLE), content=content) }
}
