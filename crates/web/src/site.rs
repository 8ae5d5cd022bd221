//! Where this page is, where its address bar points, and what it shows while it loads.

use mikla_core::{app::Route, online::ServerAddress};
use mikla_ui::Site;
use wasm_bindgen::prelude::*;

use crate::parts;

#[wasm_bindgen(raw_module = "./site.js")]
extern "C" {
    #[wasm_bindgen(js_name = addressOf)]
    fn address_of(path: &str) -> String;

    #[wasm_bindgen(js_name = serverAddress)]
    fn server_address() -> String;

    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    #[wasm_bindgen(js_name = namePlace)]
    fn name_place(code: Option<&str>, server: &str);

    #[wasm_bindgen(js_name = isInstalled)]
    fn is_installed() -> bool;

    fn install() -> bool;

    #[wasm_bindgen(js_name = userAgent)]
    pub fn user_agent() -> String;

    #[wasm_bindgen(js_name = askBeforeLeaving)]
    pub fn ask_before_leaving(is_asking: bool);
}

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker();

    #[wasm_bindgen(js_name = cacheTheRest)]
    pub fn cache_the_rest();

    #[wasm_bindgen(js_name = allowReload)]
    pub fn allow_reload(is_allowed: bool);
}

#[wasm_bindgen(raw_module = "./first-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = currentPath)]
    fn current_path() -> String;

    #[wasm_bindgen(js_name = isReturning)]
    pub fn is_returning() -> bool;

    #[wasm_bindgen(js_name = removeFirstScreen)]
    pub fn remove_first_screen();

    #[wasm_bindgen(js_name = showFailure)]
    pub fn show_failure();
}

#[wasm_bindgen(raw_module = "./early-input.js")]
extern "C" {
    #[wasm_bindgen(js_name = isHelpDismissed)]
    fn is_help_dismissed() -> bool;

    #[wasm_bindgen(js_name = holdInput)]
    pub fn hold_input();

    #[wasm_bindgen(js_name = replayEarlyInput)]
    pub fn replay_early_input();
}

pub static SITE: Site = Site {
    route: || Route::at(&current_path()).unwrap_or(Route::Home),
    address_of: |route| address_of(route.path()),
    name_place,
    licences: || address_of("licences.txt"),
    load_the_rest: || {
        parts::load_the_rest();
        cache_the_rest();
    },
    is_help_dismissed,
    is_installed,
    install,
};

pub fn address() -> Option<ServerAddress> {
    address_of("").parse().ok()
}

pub fn server() -> Option<ServerAddress> {
    server_address().parse().ok()
}
