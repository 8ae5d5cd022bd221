//! What the player must know about their saves and the clipboard.

use mikla_core::app::{Repair, RepairKind, SaveError};
use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    chrome::Dialog,
    controls::Button,
};
use crate::{
    app,
    widgets::{
        notices::{dismiss_repairs, export},
        sharing::{select_all, use_copy_by_hand},
    },
};

#[component]
pub fn Notices() -> View {
    let (error, repairs) = (create_selector(app::save_error), create_selector(app::repairs));
    let repaired = |repair| {
        view! { Notice(text=repaired(repair)) { Button(label="Labi", on_press=dismiss_repairs) } }
    };
    view! {
        div(role="alert") {
            if let Some(error) = error.get() {
                Notice(text=not_saved(error)) { Button(label="Eksportēt", on_press=export) }
            }
            Indexed(list=repairs, view=repaired)
        }
    }
}

#[component(inline_props)]
pub fn Notice(#[prop(setter(into))] text: String, children: Children) -> View {
    view! { div(class="w-notice") { Picture(drawing=art::WARNING) p { (text) } (children) } }
}

fn not_saved(error: SaveError) -> String {
    let why = match error {
        SaveError::DiskFull => "disks ir pilns",
        SaveError::ReadOnly => "datu mapē nevar rakstīt",
        SaveError::BrowserFull => "pārlūka krātuve ir pilna",
        SaveError::BrowserBlocked => "pārlūks to neatļauj",
        SaveError::OtherTab => "Mikla saglabā citā cilnē",
        SaveError::Newer => "datiem vajag jaunāku Miklas versiju",
        SaveError::Other => "diska kļūda",
        SaveError::Unread => "saglabātos datus pagaidām nevar nolasīt",
    };
    format!("Nav saglabāts: {why}.")
}

fn repaired(Repair { kind, kept_as }: Repair) -> String {
    let what = match kind {
        RepairKind::SaveRestored => "Dati atjaunoti no rezerves kopijas.",
        RepairKind::SaveRebuilt => "Dati atjaunoti no spēļu vēstures.",
        RepairKind::HistorySalvaged => "Daļu spēļu vēstures neizdevās nolasīt.",
    };
    format!("{what} Bojātais fails: {kept_as}")
}

/// Says that a text was copied, or shows it for copying by hand.
#[component]
pub fn CopyByHand() -> View {
    let (open, text) = use_copy_by_hand("Nokopēts starpliktuvē");
    let content = move || {
        view! {
            p { "Automātiski neizdevās. Iezīmē un nokopē šo tekstu." }
            textarea(class="w-input", readonly=true, rows="6", aria-label="Teksts", on:focus=select_all) { (text) }
        }
    };
    view! { Dialog(open=open, title="Kopēšana", content=content) }
}
