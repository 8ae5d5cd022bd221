//! What the player must know about their saves. A notice stays until it no longer holds.

use mikla_core::app::{Event, Repair, RepairKind, SaveError, View as AppView};

use super::{
    controls::{button, icon_button},
    icons,
};
use crate::{
    app,
    prelude::*,
    reactive::{each, redraw},
    text::{t, t_with},
};

pub fn notices(view: ReadSignal<AppView>) -> View {
    let errors = redraw(move || view.with(|view| view.save_error), |error| each(error, not_saved));
    let repairs = redraw(move || view.with(|view| view.repairs.clone()), |all| each(all, repaired));
    view! { div(class="notices", role="alert") { (errors) (repairs) } }
}

fn not_saved(error: SaveError) -> View {
    let why = match error {
        SaveError::DiskFull => t("not-saved-disk-full"),
        SaveError::ReadOnly => t("not-saved-read-only"),
        SaveError::BrowserFull => t("not-saved-browser-full"),
        SaveError::BrowserBlocked => t("not-saved-browser-blocked"),
        SaveError::OtherTab => t("not-saved-other-tab"),
        SaveError::Newer => t("not-saved-newer"),
        SaveError::Other => t("not-saved-other"),
    };
    let export = button("button small", t("export"), crate::settings::transfer::export);
    view! { div(class="notice") { p { strong { (t("not-saved")) } " " (why) } (export) } }
}

fn repaired(Repair { kind, kept_as }: Repair) -> View {
    let what = match kind {
        RepairKind::SaveRestored => t("repair-save-restored"),
        RepairKind::SaveRebuilt => t("repair-save-rebuilt"),
        RepairKind::HistorySalvaged => t("repair-history-salvaged"),
    };
    let kept = t_with("repair-kept-as", &[("name", &kept_as)]);
    let dismiss = icon_button(icons::CLOSE, t("dismiss"), || app::send(Event::DismissRepairs));
    view! { div(class="notice") { p { (what) " " (kept) } (dismiss) } }
}
