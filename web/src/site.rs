//! Where this page is, and where its address bar points.

use std::sync::atomic::{AtomicBool, Ordering};

use mikla_core::{app::Place, online::ServerAddress};
use mikla_ui::Site;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::parts;

#[wasm_bindgen(raw_module = "./site.js")]
extern "C" {
    #[wasm_bindgen(js_name = addressOf)]
    fn address_of(path: &str) -> String;

    #[wasm_bindgen(js_name = currentPath)]
    fn current_path() -> String;

    #[wasm_bindgen(js_name = serverAddress)]
    fn server_address() -> String;

    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    #[wasm_bindgen(js_name = setBusy)]
    pub fn set_busy(is_busy: bool);

    #[wasm_bindgen(js_name = cacheTheRest)]
    pub fn cache_the_rest();
}

pub static SITE: Site = Site {
    place: || Place::at(&current_path()).unwrap_or(Place::Home),
    address_of: |place| address_of(place.path()),
    licences: || address_of("licences.txt"),
    fetch_dialogs: || {
        spawn_local(async {
            if parts::dialogs().await.is_err() {
                mikla_ui::tell_not_loaded();
            }
        });
        fetch_dialogs();
    },
};

/// Quietly, and until they come.
pub fn fetch_dialogs() {
    static IS_ASKED: AtomicBool = AtomicBool::new(false);
    if !IS_ASKED.swap(true, Ordering::Relaxed) {
        spawn_local(parts::insist(parts::dialogs, || ()));
    }
}

pub fn address() -> Option<ServerAddress> {
    address_of("").parse().ok()
}

pub fn server() -> Option<ServerAddress> {
    server_address().parse().ok()
}
