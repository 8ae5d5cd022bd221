//! The privacy page and the terms.

use crate::{
    prelude::*,
    reactive::each,
    text::t,
    widgets::{controls::button, dialog::sheet},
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

/// A button for each page, and the pages.
pub fn links() -> View {
    View::from((page("privacy", &PRIVACY), page("terms", &TERMS)))
}

fn page(name: &'static str, parts: &'static [(&str, &str)]) -> View {
    let open = create_signal(false);
    let content = move || each(parts, |&(title, text)| view! { h3 { (t(title)) } p { (t(text)) } });
    View::from((
        button("online-link", t(name), move || open.set(true)),
        sheet(open, move || t(name).into(), content),
    ))
}
