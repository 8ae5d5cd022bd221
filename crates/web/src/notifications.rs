//! The browser's notifications, and its subscription to Web Push.

use mikla_core::app::{
    self, Event,
    reminder::{Effect, Report, Trouble},
};
use wasm_bindgen::prelude::*;

use crate::inbox::{self, Input};

#[wasm_bindgen(raw_module = "./notifications.js")]
extern "C" {
    #[wasm_bindgen(js_name = canPush)]
    pub fn can_push() -> bool;

    #[wasm_bindgen(js_name = askToNotify)]
    fn ask_to_notify();

    fn notify(title: &str, body: &str, link: &str);

    fn subscribe(question: &str);

    fn unsubscribe();
}

pub fn carry_out(effect: Effect) {
    match effect {
        Effect::AskPermission => ask_to_notify(),
        Effect::Notify(it) => notify(&it.title, &it.body, it.link.as_deref().unwrap_or_default()),
        Effect::Subscribe(question) => subscribe(&question),
        Effect::Unsubscribe => unsubscribe(),
        Effect::Schedule(_) | Effect::Tray(_) | Effect::StartAtLogin(_) => {}
    }
}

#[wasm_bindgen]
pub fn subscribed(answer: String) {
    inbox::report(app::Report::Reminder(Report::Subscribed(answer)));
}

#[wasm_bindgen(js_name = notPermitted)]
pub fn not_permitted() {
    inbox::report(app::Report::Reminder(Report::Trouble(Trouble::Refused)));
}

/// The player has pressed a notification.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(link: String) {
    inbox::push(Input::Event(Event::Link(link)));
}
