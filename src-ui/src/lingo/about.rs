//! The version, and whose work Lingo is built on.

use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    chrome::{Dialog, Sections},
};
use crate::text::t;

const CREDITS: [(&str, &str); 7] = [
    ("lingo-words-heading", "lingo-credit-latvian-text"),
    ("lingo-credit-english", "lingo-credit-english-text"),
    ("lingo-credit-frequency", "lingo-credit-frequency-text"),
    ("lingo-credit-changes", "lingo-credit-changes-text"),
    ("lingo-credit-look", "lingo-credit-look-text"),
    ("lingo-credit-font", "lingo-credit-font-text"),
    ("lingo-credit-licences", "lingo-credit-licences-text"),
];

#[component(inline_props)]
pub fn AboutDialog(open: Signal<bool>) -> View {
    let version = env!("CARGO_PKG_VERSION");
    let content = move || {
        view! {
            div(class="w-legend") {
                Picture(drawing=art::PROGRAM)
                p { b { "Lingo" } " · Mikla " (version) }
            }
            Sections(label=t("lingo-licences"), sections=&CREDITS)
        }
    };
    view! { Dialog(open=open, title=t("lingo-about"), content=content) }
}
