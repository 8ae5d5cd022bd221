//! Export and import: the buttons in Settings, and the dialog that tells what a file holds.

use mikla_core::{
    app::{
        self as core,
        transfer::{self, Cue, Event, Preview},
    },
    save::{ImportError, MAX_IMPORT_BYTES},
    texts,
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
        core::Cue::Transfer(Cue::Exported) => toast(t(texts::EXPORTED)),
        core::Cue::Transfer(Cue::Imported) => toast(t(texts::IMPORTED)),
        core::Cue::Transfer(Cue::NotExported) => error_toast(t(texts::NOT_EXPORTED)),
        _ => {}
    });
}

#[component]
pub fn TransferSettings() -> View {
    let is_busy = create_selector(|| app::transfer() == Some(transfer::View::Busy));
    view! {
        section(class="transfer") {
            h3 { Text(key=texts::YOUR_GAMES) }
            p { Text(key=texts::YOUR_GAMES_NOTE) }
            div(class="buttons") {
                Button(label=t(texts::EXPORT), on_press=|| send(Event::Export))
                Button(label=t(texts::IMPORT), on_press=|| send(Event::Import))
            }
            p(role="status") { if is_busy.get() { Text(key=texts::WORKING) } }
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
    let title = move || if shown.get().is_ok() { t(texts::IMPORT) } else { t(texts::NOT_IMPORTED) };
    let content = move || {
        view! {
            match shown.get() {
                Ok(preview) if preview.adds_nothing() => { p { Text(key=texts::IMPORT_NOTHING) } LeftOut(preview=preview) }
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
    let others = [(t(texts::IMPORT_BOARDS), preview.boards), (t(texts::LESSONS), preview.lessons)];
    let counts = games.chain(others).filter(|&(_, n)| n > 0);
    let counts =
        Vec::from_iter(counts.map(|(name, n)| view! { Figure(name=name, value=format!("+{n}")) }));
    let known = t_count(texts::IMPORT_KNOWN, preview.known);
    view! {
        p { Text(key=texts::IMPORT_ADDS) }
        dl(class="import-counts") { (counts) }
        if preview.deleted_lessons > 0 { p { (t_count(texts::IMPORT_DELETED_LESSONS, preview.deleted_lessons)) } }
        if preview.known > 0 { p(class="note") { (known) } }
        LeftOut(preview=preview)
        if preview.settings { p(class="note") { Text(key=texts::IMPORT_SETTINGS) } }
        div(class="sheet-actions") {
            Button(class="button", label=t(texts::CANCEL), on_press=|| send(Event::Cancel))
            Button(class="button primary", label=t(texts::IMPORT_CONFIRM), on_press=|| send(Event::Confirm))
        }
    }
}

#[component(inline_props)]
fn LeftOut(preview: Preview) -> View {
    let impossible = t_count(texts::IMPORT_LEFT_IMPOSSIBLE, preview.impossible);
    let misdated = t_count(texts::IMPORT_LEFT_MISDATED, preview.misdated);
    view! {
        if preview.impossible > 0 { p { (impossible) } }
        if preview.misdated > 0 { p { (misdated) } }
    }
}

#[component(inline_props)]
fn Refusal(error: ImportError) -> View {
    let cause: String = match error {
        ImportError::Unopened => t(texts::IMPORT_UNOPENED).into(),
        ImportError::TooLarge => {
            t_with(texts::IMPORT_TOO_LARGE, &[("n", &(MAX_IMPORT_BYTES >> 20))])
        }
        ImportError::Empty => t(texts::IMPORT_EMPTY).into(),
        ImportError::NotText => t(texts::IMPORT_NOT_TEXT).into(),
        ImportError::Foreign => t(texts::IMPORT_FOREIGN).into(),
        ImportError::Unlabelled => t(texts::IMPORT_UNLABELLED).into(),
        ImportError::Newer => t(texts::IMPORT_NEWER).into(),
        ImportError::CutShort => t(texts::IMPORT_CUT_SHORT).into(),
        ImportError::Damaged { line } => t_with(texts::IMPORT_DAMAGED, &[("line", &line)]),
        ImportError::Impossible => t(texts::IMPORT_IMPOSSIBLE).into(),
        ImportError::DataFile => t(texts::IMPORT_DATA_FILE).into(),
    };
    view! { p { (cause) } p(class="note") { Text(key=texts::IMPORT_UNCHANGED) } }
}
