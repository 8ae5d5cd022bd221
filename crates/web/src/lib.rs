//! Mikla in the browser: the core and the UI in one page, with a host for the Effects.
//!
//! What talks to the browser's own interfaces is in `web/static`.

mod device;
mod host;
mod network;
mod parts;
mod site;
mod storage;

use mikla_core::{
    Seed,
    app::{App, Event, Setting, online::Servers},
};
use mikla_ui::Host;
use wasm_bindgen::prelude::*;

static HOST: Host = Host { send: host::send, painted, site: Some(&site::SITE) };

/// Called once, when `storage.js` has opened the database.
#[wasm_bindgen]
pub fn play(seed: u64) {
    let mut save = storage::load();
    save.start_at((site::SITE.place)());
    let servers = Servers { flag: None, built_in: site::server() };
    let app =
        App::new(save, Seed(seed), parts::words).with_servers(servers).in_page(site::address());
    host::start(app);

    // Before the first View, so that it is in the right language.
    let language = Setting::SystemLanguage(mikla_ui::system_language());
    host::send(Event::Set(language), mikla_ui::now());
    mikla_ui::start(&HOST);
}

fn painted() {
    mikla_ui::send(Event::Painted);
    if let Some(link) = site::take_link() {
        mikla_ui::send(Event::Link(link));
    }
}

/// Another tab has taken the save over.
#[wasm_bindgen(js_name = stepAside)]
pub fn step_aside() {
    host::step_aside();
}
