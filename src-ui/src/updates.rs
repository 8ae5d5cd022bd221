//! New releases: the part of Settings, and the offer on Home.

use mikla_core::{
    app::{
        self as core, Setting,
        updates::{Event, Status},
    },
    texts,
};
use sycamore::prelude::*;

use crate::{
    app::{self, set, setting},
    text::{t, t_with},
    widgets::{
        controls::{Button, IconButton, Switch},
        icons,
    },
};

fn send(event: Event) {
    app::send(core::Event::Updates(event));
}

fn status() -> Status {
    app::updates().unwrap_or_default().status
}

fn sentence() -> String {
    match status() {
        Status::Unknown => String::new(),
        Status::Checking => t(texts::UPDATE_CHECKING).into(),
        Status::UpToDate => t(texts::UPDATE_NONE).into(),
        Status::Available(version) => t_with(texts::UPDATE_AVAILABLE, &[("version", &version)]),
        Status::Installing => t(texts::UPDATE_INSTALLING).into(),
        Status::NotChecked => t(texts::UPDATE_NOT_CHECKED).into(),
        Status::NotInstalled => t(texts::UPDATE_NOT_INSTALLED).into(),
    }
}

fn can_install() -> bool {
    matches!(status(), Status::Available(_) | Status::NotInstalled)
}

#[component]
pub fn UpdateSettings() -> View {
    let (sentence, can_install) = (create_selector(sentence), create_selector(can_install));
    view! {
        section(class="transfer") {
            Switch(
                label=t(texts::UPDATE_DAILY),
                note=t(texts::UPDATE_DAILY_NOTE),
                is_on=|| setting(|settings| settings.check_for_updates),
                on_change=|on| set(Setting::CheckForUpdates(on)),
            )
            div(class="buttons") {
                Button(label=t(texts::UPDATE_CHECK), on_press=|| send(Event::Check))
                if can_install.get() {
                    Button(label=t(texts::UPDATE_INSTALL), on_press=|| send(Event::Install))
                }
            }
            p(role="status") { (sentence) }
        }
    }
}

#[component]
pub fn UpdateOffer() -> View {
    let is_on_offer = create_selector(|| app::updates().is_some_and(|view| view.is_on_offer));
    let (sentence, can_install) = (create_selector(sentence), create_selector(can_install));
    view! {
        if is_on_offer.get() {
            div(class="notice") {
                p { (sentence) }
                if can_install.get() {
                    Button(label=t(texts::UPDATE_INSTALL), on_press=|| send(Event::Install))
                    IconButton(icon=icons::CLOSE, label=t(texts::DISMISS), on_press=|| send(Event::Later))
                }
            }
        }
    }
}
