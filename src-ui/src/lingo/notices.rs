//! What the player must know about their saves and the clipboard.

use mikla_core::app::{Cue, Event, Repair, RepairKind, SaveError, View as AppView};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::{art, chrome};
use crate::{
    app,
    reactive::{each, redraw},
    widgets::messages::toast,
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
        SaveError::Newer => "datiem vajag jaunāku Miklas versiju",
        SaveError::Other => "diska kļūda",
    };
    notice(format!("Nav saglabāts: {why}."), View::new())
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
    let (open, text) = (create_signal(false), create_signal(String::new()));
    app::on_cue(move |cue| match cue {
        Cue::Copied => toast("Nokopēts starpliktuvē"),
        Cue::CopyByHand(shared) => {
            text.set(shared);
            open.set(true);
        }
        _ => {}
    });
    let select_all = |event: FocusEvent| {
        if let Some(field) = event.target() {
            field.unchecked_into::<HtmlTextAreaElement>().select();
        }
    };
    let content = move || {
        view! {
            p { "Automātiski neizdevās. Iezīmē un nokopē šo tekstu." }
            textarea(class="w-input", readonly=true, rows="6", aria-label="Teksts", on:focus=select_all) { (text.get_clone()) }
        }
    };
    chrome::dialog(open, "Kopēšana", content, move || chrome::ok_button(open))
}
