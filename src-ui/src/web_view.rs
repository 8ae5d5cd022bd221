//! Keeps the browser's own commands out of the app's window. Its Reload would spend the daily grid.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::hooks::intercept;

/// Text keeps its menu, to copy and paste by.
const TEXT: &str = "input, textarea, code, .challenge-code, .w-code";

pub fn keep_commands_out() {
    intercept("contextmenu", |event: &Event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if target.and_then(|target| target.closest(TEXT).ok()?).is_none() {
            event.prevent_default();
        }
    });
    intercept("keydown", |event: &KeyboardEvent| {
        // Windows reports AltGr as Ctrl and Alt together.
        let is_command = event.meta_key() || (event.ctrl_key() && !event.alt_key());
        let key = event.key().to_ascii_lowercase();
        if key == "f5" || (is_command && ["r", "p"].contains(&&*key)) {
            event.prevent_default();
        }
    });
}
