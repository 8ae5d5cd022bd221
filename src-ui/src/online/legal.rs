//! The privacy page and the terms.

use mikla_core::{
    app::{
        self as core,
        online::{Event, Status},
    },
    texts,
};
use sycamore::prelude::*;

use crate::{
    app::{self, online},
    lazy::{OnDemand, Slot},
    text::{Text, t, t_with},
    widgets::{controls::Button, dialog::Sheet},
};

const PRIVACY: [(texts::Text, texts::Text); 11] = [
    (texts::PRIVACY_DEVICE_TITLE, texts::PRIVACY_DEVICE),
    (texts::PRIVACY_SENT_TITLE, texts::PRIVACY_SENT),
    (texts::PRIVACY_SYNC_TITLE, texts::PRIVACY_SYNC),
    (texts::PRIVACY_PUSH_TITLE, texts::PRIVACY_PUSH),
    (texts::LESSONS, texts::PRIVACY_LESSONS),
    (texts::PRIVACY_PUBLIC_TITLE, texts::PRIVACY_PUBLIC),
    (texts::PRIVACY_GROUPS_TITLE, texts::PRIVACY_GROUPS),
    (texts::PRIVACY_ROOMS_TITLE, texts::PRIVACY_ROOMS),
    (texts::FRIENDS, texts::PRIVACY_FRIENDS),
    (texts::PRIVACY_OPERATOR_TITLE, texts::PRIVACY_OPERATOR),
    (texts::PRIVACY_DELETE_TITLE, texts::PRIVACY_DELETE),
];

const TERMS: [(texts::Text, texts::Text); 4] = [
    (texts::TERMS_APP_TITLE, texts::TERMS_APP),
    (texts::TERMS_SERVERS_TITLE, texts::TERMS_SERVERS),
    (texts::TERMS_FAIR_TITLE, texts::TERMS_FAIR),
    (texts::TERMS_CONTENT_TITLE, texts::TERMS_CONTENT),
];

#[component]
pub fn LegalLinks() -> View {
    view! {
        Document(title=t(texts::PRIVACY), slot=Slot::Privacy)
        Document(title=t(texts::TERMS), slot=Slot::Terms)
    }
}

/// A button, and the sheet that it opens.
#[component(inline_props)]
fn Document(title: &'static str, slot: Slot) -> View {
    let open = create_signal(false);
    view! {
        Button(class="online-link", label=title, on_press=move || open.set(true))
        Sheet(open=open, title=title, content=move || view! { OnDemand(slot=slot, is_wanted=*open) })
    }
}

#[component]
pub fn Privacy() -> View {
    let sections = sections(&PRIVACY);
    view! { Operator {} (sections) }
}

#[component]
pub fn Terms() -> View {
    sections(&TERMS)
}

fn sections(all: &[(texts::Text, texts::Text)]) -> View {
    let section = |&(heading, text)| view! { h3 { Text(key=heading) } p { Text(key=text) } };
    Vec::from_iter(all.iter().map(section)).into()
}

/// What the server says of itself. One that the player has had no dealings with is not asked unbidden.
#[component]
fn Operator() -> View {
    let (status, ask) =
        (online(|online| online.status), || app::send(core::Event::Online(Event::Test)));
    if status == Status::NoServer {
        return View::new();
    }
    if status.is_agreed() || app::site().is_some() {
        ask();
    }
    let told = create_selector(|| {
        online(|online| {
            let contact = online
                .contact
                .as_ref()
                .map(|it| t_with(texts::PRIVACY_CONTACT, &[("contact", it)]));
            let name =
                online.server_name.clone().or(online.address.as_ref().map(ToString::to_string));
            online.test.map(|_| (name.unwrap_or_default(), contact.unwrap_or_default()))
        })
    });
    view! {
        h3 { Text(key=texts::PRIVACY_SERVER) }
        match told.get_clone() {
            Some((name, contact)) => p(class="operator") { strong(dir="auto") { (name) } " " (contact) },
            None => Button(label=t(texts::PRIVACY_ASK), on_press=ask),
        }
    }
}
