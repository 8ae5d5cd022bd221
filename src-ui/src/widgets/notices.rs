//! What the player must know about their saves. A notice stays until it no longer holds.

use mikla_core::app::{Event, Repair, RepairKind, SaveError, transfer};
use sycamore::prelude::*;

use super::{
    controls::{Button, IconButton},
    icons,
};
use crate::{
    app,
    text::{Text, t, t_with},
};

pub fn export() {
    app::send(Event::Transfer(transfer::Event::Export));
}

pub fn dismiss_repairs() {
    app::send(Event::DismissRepairs);
}

#[component]
pub fn Notices() -> View {
    let (error, repairs) = (create_selector(app::save_error), create_selector(app::repairs));
    view! {
        div(class="notices", role="alert") {
            if let Some(error) = error.get() { NotSaved(error=error) }
            Indexed(list=repairs, view=|repair| view! { Repaired(repair=repair) })
        }
    }
}

#[component(inline_props)]
fn NotSaved(error: SaveError) -> View {
    let why = match error {
        SaveError::DiskFull => t("not-saved-disk-full"),
        SaveError::ReadOnly => t("not-saved-read-only"),
        SaveError::BrowserFull => t("not-saved-browser-full"),
        SaveError::BrowserBlocked => t("not-saved-browser-blocked"),
        SaveError::OtherTab => t("not-saved-other-tab"),
        SaveError::Newer => t("not-saved-newer"),
        SaveError::Other => t("not-saved-other"),
    };
    view! {
        div(class="notice") {
            p { strong { Text(key="not-saved") } " " (why) }
            Button(label=t("export"), on_press=export)
        }
    }
}

#[component(inline_props)]
fn Repaired(repair: Repair) -> View {
    let what = match repair.kind {
        RepairKind::SaveRestored => t("repair-save-restored"),
        RepairKind::SaveRebuilt => t("repair-save-rebuilt"),
        RepairKind::HistorySalvaged => t("repair-history-salvaged"),
    };
    let kept = t_with("repair-kept-as", &[("name", &repair.kept_as)]);
    view! {
        div(class="notice") {
            p { (what) " " (kept) }
            IconButton(icon=icons::CLOSE, label=t("dismiss"), on_press=dismiss_repairs)
        }
    }
}
