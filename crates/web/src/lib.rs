//! Mikla in the browser: the core and the UI in one page, with a host for the Effects.
//!
//! What talks to the browser's own interfaces is in `crates/web/static`.

mod device;
mod effects;
mod host;
mod inbox;
mod network;
mod notifications;
mod parts;
mod site;
mod storage;

use mikla_core::{
    Seed,
    app::{App, Event, Route, Setting, online::Servers, together},
};
use mikla_ui::Host;
use wasm_bindgen::prelude::*;

use crate::inbox::Input;

static HOST: Host = Host { send: inbox::send, painted, haptics: None, site: Some(&site::SITE) };

/// Called once, when `storage.js` has opened the database.
#[wasm_bindgen]
pub async fn play(seed: u64) {
    let inputs = inbox::open();
    let Ok(mut save) = storage::load().await else { return site::show_failure() };
    match site::is_returning() {
        true => save.resume_at((site::SITE.route)()),
        false => save.start_at((site::SITE.route)()),
    }
    let servers = Servers { flag: None, built_in: site::server() };
    let app = App::without_parts(save, Seed(seed))
        .with_servers(servers)
        .in_page(site::address())
        .in_browser(&site::user_agent())
        .with_push(notifications::can_push())
        .awaiting_save(storage::is_save_unread());
    let link = site::take_link();
    wasm_bindgen_futures::spawn_local(host::run(app, inputs, link.is_some()));

    // Before the first View, so that it is in the right language.
    let language = Setting::SystemLanguage(mikla_ui::system_language());
    inbox::send(Event::Set(language), mikla_ui::now());
    mikla_ui::start(&HOST);
    if let Some(link) = link {
        mikla_ui::send(Event::Link(link));
        // The page's HTML stands in for the first View.
        mikla_ui::send(Event::Painted);
    } else if !site::is_returning() && (site::SITE.route)() == Route::Together {
        // Whoever types this address has a code to enter, and a room has an address of its own.
        mikla_ui::send(Event::Together(together::Event::ShowOverview));
    }
}

fn painted() {
    mikla_ui::send(Event::Painted);

    site::replay_early_input();
    site::start_worker();
}

/// Another tab has taken the save over.
#[wasm_bindgen(js_name = stepAside)]
pub fn step_aside() {
    inbox::push(Input::SaveTaken);
}
