//! What the player must know about their saves and the clipboard.

use mikla_core::app::{Event, Repair, RepairKind, SaveError, View as AppView};

use super::{art, chrome};
use crate::{
    app,
    prelude::*,
    reactive::{each, redraw},
    settings::transfer,
    widgets::sharing::{select_all, when_not_copied},
};

pub fn notices(view: ReadSignal<AppView>) -> View {
    let errors = redraw(move || view.with(|view| view.save_error), |error| each(error, not_saved));
    let repairs = redraw(move || view.with(|view| view.repairs.clone()), |all| each(all, repaired));
    view! { div(role="alert") { (errors) (repairs) } }
}

pub fn notice(text: impl Into<String>, button: View) -> View {
    let text = text.into();
    view! { div(class="w-notice") { (art::warning_icon()) p { (text) } (button) } }
}

fn not_saved(error: SaveError) -> View {
    let why = match error {
        SaveError::DiskFull => "disks ir pilns",
        SaveError::ReadOnly => "datu mapē nevar rakstīt",
        SaveError::BrowserFull => "pārlūka krātuve ir pilna",
        SaveError::BrowserBlocked => "pārlūks to neatļauj",
        SaveError::OtherTab => "Mikla saglabā citā cilnē",
        SaveError::Newer => "datiem vajag jaunāku Miklas versiju",
        SaveError::Other => "diska kļūda",
    };
    notice(format!("Nav saglabāts: {why}."), chrome::button("Eksportēt", transfer::export))
}

fn repaired(Repair { kind, kept_as }: Repair) -> View {
    let what = match kind {
        RepairKind::SaveRestored => "Dati atjaunoti no rezerves kopijas.",
        RepairKind::SaveRebuilt => "Dati atjaunoti no spēļu vēstures.",
        RepairKind::HistorySalvaged => "Daļu spēļu vēstures neizdevās nolasīt.",
    };
    let dismiss = chrome::button("Labi", || app::send(Event::DismissRepairs));
    notice(format!("{what} Bojātais fails: {kept_as}"), dismiss)
}

/// Says that a text was copied, or shows it for copying by hand.
pub fn copying() -> View {
    let (open, text) = when_not_copied("Nokopēts starpliktuvē");
    let content = move || {
        view! {
            p { "Automātiski neizdevās. Iezīmē un nokopē šo tekstu." }
            textarea(class="w-input", readonly=true, rows="6", aria-label="Teksts", on:focus=select_all) { (text.get_clone()) }
        }
    };
    chrome::dialog(open, "Kopēšana", content, move || chrome::ok_button(open))
}
