//! What the player must know about their saves and the clipboard.

use mikla_core::{
    app::{Repair, RepairKind, SaveError},
    texts,
};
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
        view! { Notice(text=repaired(repair)) { Button(label=t(texts::LINGO_OK), on_press=dismiss_repairs) } }
    };
    view! {
        div(role="alert") {
            if let Some(error) = error.get() {
                Notice(text=not_saved(error)) { Button(label=t(texts::LINGO_EXPORT), on_press=export) }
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
        SaveError::DiskFull => t(texts::LINGO_DISK_FULL),
        SaveError::ReadOnly => t(texts::LINGO_READ_ONLY),
        SaveError::BrowserFull => t(texts::LINGO_BROWSER_FULL),
        SaveError::BrowserBlocked => t(texts::LINGO_BROWSER_BLOCKED),
        SaveError::OtherTab => t(texts::LINGO_OTHER_TAB),
        SaveError::Newer => t(texts::LINGO_NEWER),
        SaveError::Other => t(texts::LINGO_DISK_ERROR),
        SaveError::Unread => t(texts::LINGO_UNREAD),
    };
    t_with(texts::LINGO_NOT_SAVED, &[("why", &why)])
}

fn repaired(Repair { kind, kept_as }: Repair) -> String {
    let what = match kind {
        RepairKind::SaveRestored => t(texts::LINGO_SAVE_RESTORED),
        RepairKind::SaveRebuilt => t(texts::LINGO_SAVE_REBUILT),
        RepairKind::HistorySalvaged => t(texts::LINGO_HISTORY_SALVAGED),
    };
    t_with(texts::LINGO_DAMAGED_FILE, &[("what", &what), ("name", &kept_as)])
}

/// Says that a text was copied, or shows it for copying by hand.
#[component]
pub fn CopyByHand() -> View {
    let (open, text) = use_copy_by_hand(t(texts::LINGO_COPIED));
    let content = move || {
        view! {
            p { Text(key=texts::LINGO_COPY_BY_HAND) }
            textarea(class="w-input", readonly=true, rows="6", aria-label=t(texts::LINGO_TEXT), on:focus=select_all) { (text) }
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_COPYING), content=content) }
}
