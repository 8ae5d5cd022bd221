//! Export and import: the buttons in Settings, and the dialog that tells what a file holds.

use mikla_core::{
    app::{
        self as core,
        transfer::{self, Cue, Event, Preview},
    },
    save::{ImportError, MAX_IMPORT_BYTES},
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{Text, game_name, t, t_count, t_with},
    widgets::{
        controls::{Button, Figure},
        dialog::Sheet,
        messages::{error_toast, toast},
    },
};

fn send(event: Event) {
    app::send(core::Event::Transfer(event));
}

/// Apart from the dialogs, since a notice offers the export before they are loaded.
pub fn toast_outcomes() {
    app::on_cue(|cue| match cue {
        core::Cue::Transfer(Cue::Exported) => toast(t("exported")),
        core::Cue::Transfer(Cue::Imported) => toast(t("imported")),
        core::Cue::Transfer(Cue::NotExported) => error_toast(t("not-exported")),
        _ => {}
    });
}

#[component]
pub fn TransferSettings() -> View {
    let is_busy = create_selector(|| app::transfer() == Some(transfer::View::Busy));
    view! {
        section(class="transfer") {
            h3 { Text(key="your-games") }
            p { Text(key="your-games-note") }
            div(class="buttons") {
                Button(label=t("export"), on_press=|| send(Event::Export))
                Button(label=t("import"), on_press=|| send(Event::Import))
            }
            p(role="status") { if is_busy.get() { Text(key="working") } }
        }
    }
}

#[component]
pub fn ImportDialog() -> View {
    let open = create_signal(false);
    // Kept while the dialog fades.
    let shown = create_signal(Ok(Preview::default()));
    let read = create_selector(|| match app::transfer()? {
        transfer::View::Busy => None,
        transfer::View::Preview(preview) => Some(Ok(preview)),
        transfer::View::Refused(error) => Some(Err(error)),
    });
    create_effect(move || {
        read.get().into_iter().for_each(|read| shown.set(read));
        open.set(read.get().is_some());
    });
    create_effect(move || {
        if !open.get() && read.get_untracked().is_some() {
            send(Event::Cancel);
        }
    });
    let title = move || if shown.get().is_ok() { t("import") } else { t("not-imported") };
    let content = move || {
        view! {
            match shown.get() {
                Ok(preview) if preview.adds_nothing() => { p { Text(key="import-nothing") } LeftOut(preview=preview) }
                Ok(preview) => Additions(preview=preview),
                Err(error) => Refusal(error=error),
            }
        }
    };
    view! { Sheet(open=open, title=title, content=content) }
}

#[component(inline_props)]
fn Additions(preview: Preview) -> View {
    let games = preview.results().map(|(game, count)| (game_name(game), count));
    let counts = games.chain([(t("import-boards"), preview.boards)]).filter(|&(_, n)| n > 0);
    let counts =
        Vec::from_iter(counts.map(|(name, n)| view! { Figure(name=name, value=format!("+{n}")) }));
    let known = t_count("import-known", preview.known);
    view! {
        p { Text(key="import-adds") }
        dl(class="import-counts") { (counts) }
        if preview.known > 0 { p(class="note") { (known) } }
        LeftOut(preview=preview)
        if preview.settings { p(class="note") { Text(key="import-settings") } }
        div(class="sheet-actions") {
            Button(class="button", label=t("cancel"), on_press=|| send(Event::Cancel))
            Button(class="button primary", label=t("import-confirm"), on_press=|| send(Event::Confirm))
        }
    }
}

#[component(inline_props)]
fn LeftOut(preview: Preview) -> View {
    let impossible = t_count("import-left-impossible", preview.impossible);
    let misdated = t_count("import-left-misdated", preview.misdated);
    view! {
        if preview.impossible > 0 { p { (impossible) } }
        if preview.misdated > 0 { p { (misdated) } }
    }
}

#[component(inline_props)]
fn Refusal(error: ImportError) -> View {
    let cause: String = match error {
        ImportError::Unopened => t("import-unopened").into(),
        ImportError::TooLarge => t_with("import-too-large", &[("n", &(MAX_IMPORT_BYTES >> 20))]),
        ImportError::Empty => t("import-empty").into(),
        ImportError::NotText => t("import-not-text").into(),
        ImportError::Foreign => t("import-foreign").into(),
        ImportError::Unlabelled => t("import-unlabelled").into(),
        ImportError::Newer => t("import-newer").into(),
        ImportError::CutShort => t("import-cut-short").into(),
        ImportError::Damaged { line } => t_with("import-damaged", &[("line", &line)]),
        ImportError::Impossible => t("import-impossible").into(),
        ImportError::DataFile => t("import-data-file").into(),
    };
    view! { p { (cause) } p(class="note") { Text(key="import-unchanged") } }
}
