//! What a real keyboard does to the row.

use mikla_core::numble::{Key, symbol_for_key};
use sycamore::prelude::*;
use web_sys::KeyboardEvent;

use crate::widgets::input::{focus, is_on_control};

/// Whether the key was the row's. `main` takes the focus from any button, so that the Enter after the
/// typing is for the row too.
pub fn take_key(event: &KeyboardEvent, main: NodeRef, send: impl Fn(Key)) -> bool {
    let key = event.key();
    let is_on_keypad =
        || document().active_element().is_some_and(|it| it.has_attribute("data-key"));
    let typed = match key.as_str() {
        "Enter" | " " if is_on_control() => return false,
        "ArrowLeft" | "ArrowRight" if is_on_keypad() => return false,
        "Enter" if event.repeat() => return true,
        "Enter" => Key::Enter,
        "Backspace" | "Delete" => Key::Backspace,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        key => match key.parse().ok().and_then(symbol_for_key) {
            Some(symbol) => Key::Symbol(symbol),
            None => return false,
        },
    };
    focus(main);
    send(typed);
    true
}
