//! What the player must know about their saves and the clipboard.

use mikla_core::app::{Repair, RepairKind, SaveError};
use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    chrome::Dialog,
    controls::Button,
};
use crate::{
    app,
    text::{Text, t, t_with},
    widgets::{
        notices::{dismiss_repairs, export},
        sharing::{select_all, use_copy_by_hand},
    },
};

#[component]
pub fn Notices() -> View {
    let (error, repairs) = (create_selector(app::save_error), create_selector(app::repairs));
    let repaired = |repair| {
        view! { Notice(text=repaired(repair)) { Button(label=t("lingo-ok"), on_press=dismiss_repairs) } }
    };
    view! {
        div(role="alert") {
            if let Some(error) = error.get() {
                Notice(text=not_saved(error)) { Button(label=t("lingo-export"), on_press=export) }
            }
            Indexed(list=repairs, view=repaired)
        }
    }
}

#[component(inline_props)]
pub fn Notice(#[prop(setter(into))] text: String, children: Children) -> View {
    view! { div(class="w-notice") { Picture(drawing=art::WARNING) p { (text) } (children) } }
}

fn not_saved(error: SaveError) -> String {
    let why = match error {
        SaveError::DiskFull => t("lingo-disk-full"),
        SaveError::ReadOnly => t("lingo-read-only"),
        SaveError::BrowserFull => t("lingo-browser-full"),
        SaveError::BrowserBlocked => t("lingo-browser-blocked"),
        SaveError::OtherTab => t("lingo-other-tab"),
        SaveError::Newer => t("lingo-newer"),
        SaveError::Other => t("lingo-disk-error"),
        SaveError::Unread => t("lingo-unread"),
    };
    t_with("lingo-not-saved", &[("why", &why)])
}

fn repaired(Repair { kind, kept_as }: Repair) -> String {
    let what = match kind {
        RepairKind::SaveRestored => t("lingo-save-restored"),
        RepairKind::SaveRebuilt => t("lingo-save-rebuilt"),
        RepairKind::HistorySalvaged => t("lingo-history-salvaged"),
    };
    t_with("lingo-damaged-file", &[("what", &what), ("name", &kept_as)])
}

/// Says that a text was copied, or shows it for copying by hand.
#[component]
pub fn CopyByHand() -> View {
    let (open, text) = use_copy_by_hand(t("lingo-copied"));
    let content = move || {
        view! {
            p { Text(key="lingo-copy-by-hand") }
            textarea(class="w-input", readonly=true, rows="6", aria-label=t("lingo-text"), on:focus=select_all) { (text) }
        }
    };
    view! { Dialog(open=open, title=t("lingo-copying"), content=content) }
}
