//! The privacy page and the terms.

use sycamore::prelude::*;

use crate::{
    text::{Text, t},
    widgets::{controls::Button, dialog::Sheet},
};

const PRIVACY: [(&str, &str); 6] = [
    ("privacy-device-title", "privacy-device"),
    ("privacy-sent-title", "privacy-sent"),
    ("privacy-sync-title", "privacy-sync"),
    ("privacy-public-title", "privacy-public"),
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
        Document(title=t("privacy"), sections=&PRIVACY)
        Document(title=t("terms"), sections=&TERMS)
    }
}

/// A button, and the sheet that it opens.
#[component(inline_props)]
fn Document(title: &'static str, sections: &'static [(&'static str, &'static str)]) -> View {
    let open = create_signal(false);
    let section = |&(heading, text)| view! { h3 { Text(key=heading) } p { Text(key=text) } };
    let content = move || View::from(Vec::from_iter(sections.iter().map(section)));
    view! {
        Button(class="online-link", label=title, on_press=move || open.set(true))
        Sheet(open=open, title=title, content=content)
    }
}
