//! The clipboard, the share sheet, files and other pages.

use mikla_core::{
    app::{
        Report,
        transfer::{Outcome, PlayerData},
    },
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

pub fn save_file(name: &str, bytes: &[u8]) -> Report {
    js::download(name, bytes);
    Report::FileSaved(Outcome::Written)
}

pub async fn import(data: PlayerData) -> Report {
    Report::Transfer(match js::pick_file(MAX_IMPORT_BYTES + 1).await {
        Ok(bytes) if bytes.is_undefined() => Outcome::Cancelled,
        Ok(bytes) => {
            let bytes = bytes.unchecked_into::<Uint8Array>().to_vec();
            parts::rest().await.map(|rest| (rest.import)(&data, &bytes)).unwrap_or_else(|_| {
                mikla_ui::tell_not_loaded();
                Outcome::Cancelled
            })
        }
        Err(_) => Outcome::Read(Err(ImportError::Unopened)),
    })
}
