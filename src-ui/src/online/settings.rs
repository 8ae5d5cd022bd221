//! The part of Settings about the server.

use mikla_core::{
    app::{
        Cue,
        online::{Event, Status},
    },
    online::{BadAddress, Probe, Refusal},
    texts,
};
use sycamore::prelude::*;
use web_sys::{MouseEvent, SubmitEvent};

use super::{
    connection::{ConnectionStatus, address, send, status},
    legal::LegalLinks,
};
use crate::{
    app::{self, online},
    text::{Text, t, t_with},
    widgets::{controls::Button, dialog::Panel, messages::toast},
};

#[component]
pub fn ServerSettings() -> View {
    app::on_cue(|cue| {
        if let Cue::OnlineDataDeleted = cue {
            toast(t(texts::ONLINE_DELETED));
        }
    });
    let is_agreed = create_selector(|| status().is_agreed());
    let is_asking = create_selector(|| status() == Status::NotAgreed);
    let can_delete = create_selector(|| {
        online(|online| online.is_registered)
            && !matches!(status(), Status::Deleting | Status::DeletionUnconfirmed)
    });
    view! {
        section(class="online") {
            h3 { Text(key=texts::ONLINE) }
            ConnectionStatus {}
            AddressForm {}
            if is_agreed.get() { Account {} }
            if can_delete.get() { Deletion {} }
            div(class="online-actions") { if !is_asking.get() { LegalLinks {} } }
        }
    }
}

#[component]
pub fn AddressForm() -> View {
    let (typed, kept) = (create_signal(String::new()), create_selector(address));
    create_effect(move || typed.set(kept.get_clone()));
    let is_fixed = untrack(|| online(|online| online.is_fixed));
    let keep = move || {
        if !is_fixed {
            send(Event::SetAddress(typed.get_clone()));
        }
    };
    let test = move |event: SubmitEvent| {
        event.prevent_default();
        keep();
        send(Event::Test);
    };
    let note = create_selector(address_note);
    view! {
        form(class="online-address", on:submit=test) {
            label(r#for="server-address") { Text(key=texts::ONLINE_ADDRESS) }
            input(
                id="server-address",
                aria-label=t(texts::ONLINE_ADDRESS),
                aria-describedby="server-note",
                aria-invalid=online(|online| online.bad_address.is_some()).to_string(),
                readonly=is_fixed,
                placeholder="localhost:7878",
                autocomplete="off",
                inputmode="url",
                autocapitalize="none",
                "spellcheck"="false",
                bind:value=typed,
                on:change=move |_| keep(),
            )
            // Leaving the field can bring up the question above it, which would move this from under the press.
            button(class="button small", on:mousedown=|event: MouseEvent| event.prevent_default()) { Text(key=texts::ONLINE_TEST) }
            p(id="server-note", role="status") { (note) }
        }
    }
}

fn address_note() -> &'static str {
    match online(|online| (online.bad_address, online.test, online.is_fixed)) {
        (Some(BadAddress::Scheme), ..) => t(texts::ADDRESS_BAD_SCHEME),
        (Some(BadAddress::Host), ..) => t(texts::ADDRESS_BAD_HOST),
        (Some(BadAddress::Port), ..) => t(texts::ADDRESS_BAD_PORT),
        (Some(BadAddress::Path), ..) => t(texts::ADDRESS_BAD_PATH),
        (Some(BadAddress::Code), ..) => t(texts::ADDRESS_IS_A_CODE),
        (_, Some(Probe::Testing), _) => t(texts::TEST_RUNNING),
        (_, Some(Probe::Works), _) => t(texts::TEST_WORKS),
        (_, Some(Probe::Unreachable), _) => t(texts::TEST_UNREACHABLE),
        (_, Some(Probe::NotMikla), _) => t(texts::TEST_NOT_MIKLA),
        (_, Some(Probe::Refused(Refusal::UpdateRequired)), _) => t(texts::ONLINE_UPDATE),
        (_, Some(Probe::Refused(_)), _) => t(texts::TEST_REFUSED),
        (None, None, true) => t(texts::ADDRESS_FROM_FLAG),
        (None, None, false) => t(texts::ADDRESS_NOTE),
    }
}

#[component]
fn Account() -> View {
    let who = create_selector(|| {
        let profile =
            online(|online| online.profile.clone()).filter(|_| status() == Status::Online);
        profile
            .map(|profile| t_with(texts::ONLINE_AS, &[("name", &profile.name)]))
            .unwrap_or_default()
    });
    view! {
        div(class="setting") {
            span { (who) }
            Button(label=t(texts::ONLINE_GO_OFFLINE), on_press=|| send(Event::GoOffline))
        }
    }
}

#[component]
fn Deletion() -> View {
    let is_asking = create_signal(false);
    let toggle = move || is_asking.set(!is_asking.get());
    let delete = || send(Event::DeleteData);
    view! {
        Button(class="online-link", label=t(texts::ONLINE_DELETE), on_press=toggle)
        if is_asking.get() {
            Panel {
                p { Text(key=texts::ONLINE_DELETE_QUESTION) }
                div(class="online-actions") {
                    Button(class="button small danger", label=t(texts::ONLINE_DELETE_CONFIRM), on_press=delete)
                    Button(label=t(texts::CANCEL), on_press=toggle)
                }
            }
        }
    }
}
