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
    fetch_dialogs: || insist_on_dialogs(mikla_ui::tell_not_loaded),
};

/// Quietly, since nobody has asked for one yet.
pub fn prefetch_dialogs() {
    static IS_ASKED: AtomicBool = AtomicBool::new(false);
    if !IS_ASKED.swap(true, Ordering::Relaxed) {
        insist_on_dialogs(|| ());
    }
}

fn insist_on_dialogs(on_delay: fn()) {
    spawn_local(parts::insist(parts::dialogs, on_delay));
}

pub fn address() -> Option<ServerAddress> {
    address_of("").parse().ok()
}

pub fn server() -> Option<ServerAddress> {
    server_address().parse().ok()
}
