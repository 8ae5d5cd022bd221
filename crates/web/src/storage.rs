//! The save and the history, in the forms of the app's files. docs/web.md describes them.

use std::cell::Cell;

use mikla_core::{
    app::{Repair, RepairKind, Report, SaveError},
    save::{GameResult, Log, Save, Unreadable},
};

use crate::{
    inbox,
    parts::{self, Loaded},
};

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./storage.js")]
    extern "C" {
        #[wasm_bindgen(js_name = storedSave)]
        pub fn stored_save() -> Option<String>;

        #[wasm_bindgen(js_name = isSaveUnread)]
        pub fn is_save_unread() -> bool;

        #[wasm_bindgen(js_name = readSave)]
        pub async fn read_save();

        #[wasm_bindgen(js_name = setSaveAside)]
        pub fn set_save_aside() -> String;

        #[wasm_bindgen(catch, js_name = readHistory)]
        pub async fn read_history() -> Result<JsValue, JsValue>;

        #[wasm_bindgen(js_name = setHistoryAside)]
        pub fn set_history_aside(salvaged: &str) -> String;

        #[wasm_bindgen(catch)]
        pub async fn commit(save: &str, header: &str, lines: &str) -> Result<(), JsValue>;
    }
}

pub use js::is_save_unread;

thread_local! {
    /// The browser would not give the history, so nothing may be written until it does.
    static IS_HISTORY_UNREAD: Cell<bool> = const { Cell::new(false) };
    /// A newer release has been here, so nothing may be written.
    static IS_NEWER: Cell<bool> = const { Cell::new(false) };
}

/// Fails if there is a save, and the code that reads it did not come.
pub async fn load() -> Loaded<Save> {
    let Some(text) = js::stored_save() else { return Ok(Save::default()) };
    Ok((parts::reader().await?.save)(&text).unwrap_or_else(|why| {
        match why {
            Unreadable::Newer => IS_NEWER.set(true),
            Unreadable::Damaged(_) => repaired(RepairKind::SaveRebuilt, js::set_save_aside()),
        }
        Save::default()
    }))
}

pub async fn read_history() -> Report {
    let stored = js::read_history().await;
    IS_HISTORY_UNREAD.set(stored.is_err());
    let log = match stored.ok().and_then(|text| text.as_string()) {
        Some(text) => (parts::retry(parts::reader, || ()).await.history)(text.as_bytes()),
        None => Ok(Log::default()),
    };
    let log = log.inspect_err(|_| IS_NEWER.set(true)).unwrap_or_default();
    if log.damaged {
        let salvaged = Log::header() + &Log::lines(log.history.results());
        repaired(RepairKind::HistorySalvaged, js::set_history_aside(&salvaged));
    }
    Report::HistoryRead(Box::new(log.history))
}

async fn read_again() {
    if is_save_unread() {
        js::read_save().await;
        if !is_save_unread() {
            inbox::report(Report::SaveRead(Box::new(parts::retry(load, || ()).await)));
        }
    }
    if IS_HISTORY_UNREAD.get() {
        inbox::report(read_history().await);
    }
}

pub async fn commit(save: &Save, results: &[GameResult]) -> Result<(), SaveError> {
    if is_save_unread() || IS_HISTORY_UNREAD.get() {
        // Even if that works, `save` was made without what is read now.
        read_again().await;
        return Err(SaveError::Unread);
    }
    if IS_NEWER.get() {
        return Err(SaveError::Newer);
    }
    let save = serde_json::to_string(save).map_err(|_| SaveError::Other)?;
    js::commit(&save, &Log::header(), &Log::lines(results)).await.map_err(|why| {
        match why.as_string().as_deref() {
            Some("full") => SaveError::BrowserFull,
            Some("blocked") => SaveError::BrowserBlocked,
            Some("taken") => SaveError::OtherTab,
            Some("newer") => SaveError::Newer,
            _ => SaveError::Other,
        }
    })
}

fn repaired(kind: RepairKind, kept_as: String) {
    inbox::report(Report::Repaired(Repair { kind, kept_as }));
}
