//! The Share button, and what comes of pressing it.

use mikla_core::app::{Cue, Event};
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{
    dialog::sheet,
    icons::{self, icon},
    messages::toast,
};
use crate::{app, prelude::*, text::t};

pub fn share_button(class: &'static str, share: Event) -> View {
    view! {
        button(class=class, on:click=move |_| app::send(share.clone())) {
            (icon(icons::SHARE)) (t("share"))
        }
    }
}

/// Says `copied` when a text was. Gives whether one must be copied by hand, and that text.
pub fn when_not_copied(copied: &'static str) -> (Signal<bool>, ReadSignal<String>) {
    let (open, text) = (create_signal(false), create_signal(String::new()));
    app::on_cue(move |cue| match cue {
        Cue::Copied => toast(copied),
        Cue::CopyByHand(shared) => {
            text.set(shared);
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

pub fn outcomes() -> View {
    let (open, text) = when_not_copied(t("copied"));
    sheet(
        open,
        || t("copy-by-hand-title").into(),
        move || {
            view! {
                p { (t("copy-by-hand")) }
                textarea(readonly=true, rows="8", aria-label=t("share"), on:focus=select_all) { (text.get_clone()) }
            }
        },
    )
}
