//! What a real keyboard does to the row.

use mikla_core::app::numble::{Event, symbol_for_key};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use crate::widgets::input::{focus, is_on_control};

/// Whether the key was the row's. `main` takes the focus from any button, so that the Enter after the
/// typing is for the row too.
pub fn take_key(event: &KeyboardEvent, main: NodeRef, send: impl Fn(Event)) -> bool {
    let key = event.key();
    let is_on_keypad =
        || document().active_element().is_some_and(|it| it.has_attribute("data-key"));
    let typed = match key.as_str() {
        "Enter" | " " if is_on_control() => return false,
        "ArrowLeft" | "ArrowRight" if is_on_keypad() => return false,
        "Enter" if event.repeat() => return true,
        "Enter" => Event::Enter,
        "Backspace" | "Delete" => Event::Backspace,
        "ArrowLeft" => Event::CursorLeft,
        "ArrowRight" => Event::CursorRight,
        key => match key.parse().ok().and_then(symbol_for_key) {
            Some(symbol) => Event::Type(symbol),
            None => return false,
        },
    };
    focus(main);
    send(typed);
    true
}
