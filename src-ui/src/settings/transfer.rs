//! Export and import: the buttons in Settings, and the dialog that tells what a file holds.

use mikla_core::{
    app::{
        self as core,
        transfer::{self, Cue, Event, Preview},
    },
    save::{ImportError, MAX_IMPORT_BYTES},
};

use crate::{
    app,
    prelude::*,
    reactive::{each, only_if, redraw},
    text::{t, t_count, t_with},
    widgets::{
        controls::button,
        dialog::sheet,
        messages::{error_toast, toast},
    },
};

fn send(event: Event) {
    app::send(core::Event::Transfer(event));
}

pub fn export() {
    send(Event::Export);
}

pub fn section() -> View {
    let export = button("button small", t("export"), export);
    let import = button("button small", t("import"), || send(Event::Import));
    let busy = only_if(|| app::transfer() == Some(transfer::View::Busy), || t("working").into());
    view! {
        section(class="transfer") {
            h3 { (t("your-games")) }
            p { (t("your-games-note")) }
            div(class="buttons") { (export) (import) }
            p(role="status") { (busy) }
        }
    }
}

pub fn dialog() -> View {
    app::on_cue(|cue| match cue {
        core::Cue::Transfer(Cue::Exported) => toast(t("exported")),
        core::Cue::Transfer(Cue::Imported) => toast(t("imported")),
        core::Cue::Transfer(Cue::NotExported) => error_toast(t("not-exported")),
        _ => {}
    });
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
    let title = move || if shown.get().is_ok() { t("import") } else { t("not-imported") }.into();
    sheet(open, title, move || {
        redraw(move || shown.get(), |read| read.map_or_else(refusal, preview))
    })
}

fn preview(preview: Preview) -> View {
    if preview.adds_nothing() {
        return view! { p { (t("import-nothing")) } };
    }
    let counts = [
        ("Numble", preview.numble),
        ("Number Bubble", preview.bubble),
        ("Lingo", preview.lingo),
        (t("import-boards"), preview.boards),
    ];
    let counts = each(counts.into_iter().filter(|&(_, n)| n > 0), |(name, n)| {
        view! { div { dt { (name) } dd { "+" (n) } } }
    });
    let notes = [
        (preview.known > 0).then(|| t_count("import-known", preview.known)),
        preview.settings.then(|| t("import-settings").into()),
    ];
    let notes = each(notes.into_iter().flatten(), |note| view! { p(class="note") { (note) } });
    let cancel = button("button", t("cancel"), || send(Event::Cancel));
    let confirm = button("button primary", t("import-confirm"), || send(Event::Confirm));
    view! {
        p { (t("import-adds")) }
        dl(class="import-counts") { (counts) }
        (notes)
        div(class="sheet-actions") { (cancel) (confirm) }
    }
}

fn refusal(error: ImportError) -> View {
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
    };
    view! { p { (cause) } p(class="note") { (t("import-unchanged")) } }
}
