//! What the player must know about their saves and their online player. A notice stays until it no longer holds.

use mikla_core::{
    app::{
        Event, Repair, RepairKind, SaveError,
        online::{self, Status},
        transfer,
    },
    online::Removal,
};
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

#[component(inline_props)]
pub fn Notices(children: Children) -> View {
    let (error, repairs) = (create_selector(app::save_error), create_selector(app::repairs));
    let player = create_selector(|| app::online(|online| (online.removed, online.status)));
    view! {
        div(class="notices", role="alert") {
            match player.get() {
                (Some(removal), _) => Removed(removal=removal),
                (None, Status::UnknownPlayer) => div(class="notice") {
                    p { Text(key="online-unknown") }
                    Button(label=t("online-afresh"), on_press=|| app::send(Event::Online(online::Event::StartAfresh)))
                },
                _ => {}
            }
            if let Some(error) = error.get() { NotSaved(error=error) }
            Indexed(list=repairs, view=|repair| view! { Repaired(repair=repair) })
            (children)
        }
    }
}

pub fn why_removed(removal: Removal) -> &'static str {
    match removal {
        Removal::Deleted => t("online-removed-deleted"),
        Removal::Unlinked => t("online-removed-unlinked"),
        Removal::Expired => t("online-removed-expired"),
    }
}

#[component(inline_props)]
fn Removed(removal: Removal) -> View {
    let answer = |event: online::Event| move || app::send(Event::Online(event.clone()));
    let why = why_removed(removal);
    view! {
        div(class="notice") {
            p { (why) }
            Button(label=t("online-afresh"), on_press=answer(online::Event::Agree))
            IconButton(icon=icons::CLOSE, label=t("online-stay-offline"), on_press=answer(online::Event::GoOffline))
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
        SaveError::Unread => t("not-saved-unread"),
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
