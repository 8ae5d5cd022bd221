//! The Share button, and what comes of pressing it.

use mikla_core::app::{Cue, Event};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{
    dialog::sheet,
    icons::{self, icon},
    messages::toast,
};
use crate::{app, text::t};

pub fn share_button(class: &'static str, share: Event) -> View {
    view! {
        button(class=class, on:click=move |_| app::send(share.clone())) {
            (icon(icons::SHARE)) (t("share"))
        }
    }
}

pub fn outcomes() -> View {
    let (open, text) = (create_signal(false), create_signal(String::new()));
    app::on_cue(move |cue| match cue {
        Cue::Copied => toast(t("copied")),
        Cue::CopyByHand(shared) => {
            text.set(shared);
            open.set(true);
        }
        _ => {}
    });
    let select_all = |event: FocusEvent| {
        if let Some(field) = event.target() {
            field.unchecked_into::<HtmlTextAreaElement>().select();
        }
    };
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
