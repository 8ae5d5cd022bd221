//! What the player must know about their saves and their online player. A notice stays until it no longer holds.

use mikla_core::{
    app::{
        Event, Repair, RepairKind, SaveError,
        online::{self, Status},
        transfer,
    },
    online::Removal,
    texts,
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
                    p { Text(key=texts::ONLINE_UNKNOWN) }
                    Button(label=t(texts::ONLINE_AFRESH), on_press=|| app::send(Event::Online(online::Event::StartAfresh)))
                },
                _ => {}
            }
            if let Some(error) = error.get() { NotSaved(error=error) }
            (Vec::from_iter(repairs.get_clone().into_iter().map(|repair| view! { Repaired(repair=repair) })))
            (children)
        }
    }
}

pub fn why_removed(removal: Removal) -> &'static str {
    match removal {
        Removal::Deleted => t(texts::ONLINE_REMOVED_DELETED),
        Removal::Unlinked => t(texts::ONLINE_REMOVED_UNLINKED),
        Removal::Expired => t(texts::ONLINE_REMOVED_EXPIRED),
    }
}

#[component(inline_props)]
fn Removed(removal: Removal) -> View {
    let answer = |event: online::Event| move || app::send(Event::Online(event.clone()));
    let why = why_removed(removal);
    view! {
        div(class="notice") {
            p { (why) }
            Button(label=t(texts::ONLINE_AFRESH), on_press=answer(online::Event::Agree))
            IconButton(icon=icons::CLOSE, label=t(texts::ONLINE_STAY_OFFLINE), on_press=answer(online::Event::GoOffline))
        }
    }
}

#[component(inline_props)]
fn NotSaved(error: SaveError) -> View {
    let why = match error {
        SaveError::DiskFull => t(texts::NOT_SAVED_DISK_FULL),
        SaveError::ReadOnly => t(texts::NOT_SAVED_READ_ONLY),
        SaveError::BrowserFull => t(texts::NOT_SAVED_BROWSER_FULL),
        SaveError::BrowserBlocked => t(texts::NOT_SAVED_BROWSER_BLOCKED),
        SaveError::OtherTab => t(texts::NOT_SAVED_OTHER_TAB),
        SaveError::Newer => t(texts::NOT_SAVED_NEWER),
        SaveError::Other => t(texts::NOT_SAVED_OTHER),
        SaveError::Unread => t(texts::NOT_SAVED_UNREAD),
    };
    view! {
        div(class="notice") {
            p { strong { Text(key=texts::NOT_SAVED) } " " (why) }
            Button(label=t(texts::EXPORT), on_press=export)
        }
    }
}

#[component(inline_props)]
fn Repaired(repair: Repair) -> View {
    let what = match repair.kind {
        RepairKind::SaveRestored => t(texts::REPAIR_SAVE_RESTORED),
        RepairKind::SaveRebuilt => t(texts::REPAIR_SAVE_REBUILT),
        RepairKind::HistorySalvaged => t(texts::REPAIR_HISTORY_SALVAGED),
    };
    let kept = t_with(texts::REPAIR_KEPT_AS, &[("name", &repair.kept_as)]);
    view! {
        div(class="notice") {
            p { (what) " " (kept) }
            IconButton(icon=icons::CLOSE, label=t(texts::DISMISS), on_press=dismiss_repairs)
        }
    }
}
