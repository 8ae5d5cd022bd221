//! The part of Settings about the server.

use mikla_core::{
    app::{
        Cue,
        online::{Event, Status},
    },
    online::{BadAddress, Probe, Refusal},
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
        if cue == Cue::OnlineDataDeleted {
            toast(t("online-deleted"));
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
            h3 { Text(key="online") }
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
            label(r#for="server-address") { Text(key="online-address") }
            input(
                id="server-address",
                aria-label=t("online-address"),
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
            button(class="button small", on:mousedown=|event: MouseEvent| event.prevent_default()) { Text(key="online-test") }
            p(id="server-note", role="status") { (note) }
        }
    }
}

fn address_note() -> &'static str {
    match online(|online| (online.bad_address, online.test, online.is_fixed)) {
        (Some(BadAddress::Scheme), ..) => t("address-bad-scheme"),
        (Some(BadAddress::Host), ..) => t("address-bad-host"),
        (Some(BadAddress::Port), ..) => t("address-bad-port"),
        (Some(BadAddress::Path), ..) => t("address-bad-path"),
        (_, Some(Probe::Testing), _) => t("test-running"),
        (_, Some(Probe::Works), _) => t("test-works"),
        (_, Some(Probe::Unreachable), _) => t("test-unreachable"),
        (_, Some(Probe::NotMikla), _) => t("test-not-mikla"),
        (_, Some(Probe::Refused(Refusal::UpdateRequired)), _) => t("online-update"),
        (_, Some(Probe::Refused(_)), _) => t("test-refused"),
        (None, None, true) => t("address-from-flag"),
        (None, None, false) => t("address-note"),
    }
}

#[component]
fn Account() -> View {
    let who = create_selector(|| {
        let profile =
            online(|online| online.profile.clone()).filter(|_| status() == Status::Online);
        profile.map(|profile| t_with("online-as", &[("name", &profile.name)])).unwrap_or_default()
    });
    view! {
        div(class="setting") {
            span { (who) }
            Button(label=t("online-go-offline"), on_press=|| send(Event::GoOffline))
        }
    }
}

#[component]
fn Deletion() -> View {
    let is_asking = create_signal(false);
    let toggle = move || is_asking.set(!is_asking.get());
    let delete = || send(Event::DeleteData);
    view! {
        Button(class="online-link", label=t("online-delete"), on_press=toggle)
        if is_asking.get() {
            Panel {
                p { Text(key="online-delete-question") }
                div(class="online-actions") {
                    Button(class="button small danger", label=t("online-delete-confirm"), on_press=delete)
                    Button(label=t("cancel"), on_press=toggle)
                }
            }
        }
    }
}
