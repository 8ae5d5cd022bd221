//! The version, and whose work Lingo is built on.

use mikla_core::texts;
use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    chrome::{Dialog, Sections},
};
use crate::text::t;

const CREDITS: [(texts::Text, texts::Text); 7] = [
    (texts::LINGO_WORDS_HEADING, texts::LINGO_CREDIT_LATVIAN_TEXT),
    (texts::LINGO_CREDIT_ENGLISH, texts::LINGO_CREDIT_ENGLISH_TEXT),
    (texts::LINGO_CREDIT_FREQUENCY, texts::LINGO_CREDIT_FREQUENCY_TEXT),
    (texts::LINGO_CREDIT_CHANGES, texts::LINGO_CREDIT_CHANGES_TEXT),
    (texts::LINGO_CREDIT_LOOK, texts::LINGO_CREDIT_LOOK_TEXT),
    (texts::LINGO_CREDIT_FONT, texts::LINGO_CREDIT_FONT_TEXT),
    (texts::LINGO_CREDIT_LICENCES, texts::LINGO_CREDIT_LICENCES_TEXT),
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
            Sections(label=t(texts::LINGO_LICENCES), sections=&CREDITS)
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_ABOUT), content=content) }
}
