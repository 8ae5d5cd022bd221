//! The clipboard, the share sheet, files and other pages.

use mikla_core::{
    app::{
        Report,
        transfer::{Outcome, PlayerData},
    },
    online::together::Spreadsheet,
    save::{ImportError, MAX_IMPORT_BYTES},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::js_sys::Uint8Array;

use crate::parts;

mod js {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./device.js")]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub async fn copy(text: &str) -> Result<(), JsValue>;

        #[wasm_bindgen(catch)]
        pub async fn share(text: &str) -> Result<(), JsValue>;

        pub fn browse(url: &str) -> bool;

        pub fn download(name: &str, bytes: &[u8]);

        #[wasm_bindgen(catch, js_name = pickFile)]
        pub async fn pick_file(most_bytes: usize) -> Result<JsValue, JsValue>;
    }
}

pub async fn copy(text: String) -> Report {
    match js::copy(&text).await {
        Ok(()) => Report::Copied,
        Err(_) => Report::NotCopied(text),
    }
}

pub async fn share(text: String) -> Report {
    match js::share(&text).await {
        Ok(()) => Report::Shared,
        Err(_) => copy(text).await,
    }
}

pub fn browse(url: String) -> Report {
    Report::Browsed(if js::browse(&url) { Ok(()) } else { Err(url) })
}

/// Not a part of its own: with nothing stored, it must work whatever the network does.
pub fn export(data: &PlayerData) -> Report {
    js::download(&data.file_name(), data.export().as_bytes());
    Outcome::Written.into()
}

pub async fn save_file(name: String, spreadsheet: Spreadsheet) -> Report {
    let to_bytes = parts::while_busy(parts::spreadsheets()).await;
    Report::FileSaved(match to_bytes.map(|to_bytes| to_bytes(spreadsheet)) {
        Ok(Some(bytes)) => {
            js::download(&name, &bytes);
            Outcome::Written
        }
        Ok(None) => Outcome::NotWritten,
        Err(_) => not_loaded(),
    })
}

fn not_loaded() -> Outcome {
    mikla_ui::tell_not_loaded();
    Outcome::Cancelled
}

pub async fn import(data: PlayerData) -> Report {
    Report::Transfer(match js::pick_file(MAX_IMPORT_BYTES + 1).await {
        Ok(bytes) if bytes.is_undefined() => Outcome::Cancelled,
        Ok(bytes) => {
            let bytes = bytes.unchecked_into::<Uint8Array>().to_vec();
            parts::rest().await.map_or_else(|_| not_loaded(), |rest| (rest.import)(&data, &bytes))
        }
        Err(_) => Outcome::Read(Err(ImportError::Unopened)),
    })
}
