//! The privacy page and the terms.

use mikla_core::app::{
    self as core,
    online::{Event, Status},
};
use sycamore::prelude::*;

use crate::{
    app::{self, online},
    text::{Text, t, t_with},
    widgets::{controls::Button, dialog::Sheet},
};

const PRIVACY: [(&str, &str); 7] = [
    ("privacy-device-title", "privacy-device"),
    ("privacy-sent-title", "privacy-sent"),
    ("privacy-sync-title", "privacy-sync"),
    ("privacy-public-title", "privacy-public"),
    ("privacy-groups-title", "privacy-groups"),
    ("privacy-operator-title", "privacy-operator"),
    ("privacy-delete-title", "privacy-delete"),
];

const TERMS: [(&str, &str); 4] = [
    ("terms-app-title", "terms-app"),
    ("terms-servers-title", "terms-servers"),
    ("terms-fair-title", "terms-fair"),
    ("terms-content-title", "terms-content"),
];

#[component]
pub fn LegalLinks() -> View {
    view! {
        Document(title=t("privacy"), sections=&PRIVACY, names_server=true)
        Document(title=t("terms"), sections=&TERMS)
    }
}

/// A button, and the sheet that it opens.
#[component(inline_props)]
fn Document(
    title: &'static str,
    sections: &'static [(&'static str, &'static str)],
    #[prop(default)] names_server: bool,
) -> View {
    let open = create_signal(false);
    let section = |&(heading, text)| view! { h3 { Text(key=heading) } p { Text(key=text) } };
    let content = move || {
        let sections = Vec::from_iter(sections.iter().map(section));
        view! { if names_server { Operator {} } (sections) }
    };
    view! {
        Button(class="online-link", label=title, on_press=move || open.set(true))
        Sheet(open=open, title=title, content=content)
    }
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
            let contact =
                online.contact.as_ref().map(|it| t_with("privacy-contact", &[("contact", it)]));
            let name =
                online.server_name.clone().or(online.address.as_ref().map(ToString::to_string));
            online.test.map(|_| (name.unwrap_or_default(), contact.unwrap_or_default()))
        })
    });
    view! {
        h3 { Text(key="privacy-server") }
        match told.get_clone() {
            Some((name, contact)) => p(class="operator") { strong(dir="auto") { (name) } " " (contact) },
            None => Button(label=t("privacy-ask"), on_press=ask),
        }
    }
}
