//! The part of Settings about the server.

use mikla_core::{
    app::{
        Cue,
        online::{Event, Status},
    },
    online::{BadAddress, Probe, Refusal},
};
use web_sys::SubmitEvent;

use super::{address, legal, send, standing};
use crate::{
    app::{self, online},
    prelude::*,
    reactive::{only_if, redraw},
    text::{t, t_with},
    widgets::{controls::button, messages::toast},
};

pub fn section() -> View {
    app::on_cue(|cue| {
        if cue == Cue::OnlineDataDeleted {
            toast(t("online-deleted"));
        }
    });
    let standing = only_if(|| online(|online| online.status != Status::NoServer), standing);
    let pages = only_if(|| online(|online| online.status != Status::NotAgreed), legal::links);
    let parts = (address_form(), standing, account(), deletion());
    view! {
        section(class="online") {
            h3 { (t("online")) }
            (parts)
            div(class="online-actions") { (pages) }
        }
    }
}

fn address_form() -> View {
    let (typed, kept) = (create_signal(String::new()), create_selector(address));
    create_effect(move || typed.set(kept.get_clone()));
    let is_fixed = online(|online| online.is_fixed);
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
    view! {
        form(class="online-address", on:submit=test) {
            label(r#for="server-address") { (t("online-address")) }
            input(
                id="server-address",
                aria-label=t("online-address"),
                aria-describedby="server-note",
                aria-invalid=online(|online| online.bad_address.is_some()).to_string(),
                readonly=is_fixed,
                placeholder="localhost:7878",
                autocomplete="off",
                "inputmode"="url",
                "autocapitalize"="none",
                "spellcheck"="false",
                bind:value=typed,
                on:change=move |_| keep(),
            )
            button(class="button small") { (t("online-test")) }
            p(id="server-note", role="status") { (address_note()) }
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

fn account() -> View {
    let facts = || online(|o| (o.status, o.profile.as_ref().map(|profile| profile.name.clone())));
    redraw(facts, |(status, name)| {
        if !status.is_agreed() {
            return View::new();
        }
        let who = name.filter(|_| status == Status::Online);
        let who = who.map(|name| t_with("online-as", &[("name", &name)])).unwrap_or_default();
        let leave = button("button small", t("online-go-offline"), || send(Event::GoOffline));
        view! { div(class="setting") { span { (who) } (leave) } }
    })
}

fn deletion() -> View {
    only_if(
        || online(|online| online.is_registered && online.status != Status::Deleting),
        || {
            let is_asking = create_signal(false);
            let ask = move || is_asking.set(!is_asking.get());
            let question = only_if(
                move || is_asking.get(),
                move || {
                    let buttons = (
                        button("button small danger", t("online-delete-confirm"), || {
                            send(Event::DeleteData)
                        }),
                        button("button small", t("cancel"), ask),
                    );
                    view! {
                        div(class="online-card", role="alert") {
                            p { (t("online-delete-question")) }
                            div(class="online-actions") { (buttons) }
                        }
                    }
                },
            );
            View::from((button("online-link", t("online-delete"), ask), question))
        },
    )
}
