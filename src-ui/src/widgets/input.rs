//! Keys and presses, as a game wants them.

use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent, MouseEvent, Node, PointerEvent};

use super::dialog;
use crate::hooks::{listen, listen_to_document};

/// Gives `take` each key that is meant for the screen: none while a dialog is open, and no
/// shortcut of the system's. A key for which it returns true goes no further.
pub fn on_key(take: impl Fn(&KeyboardEvent) -> bool + 'static) {
    listen_to_document("keydown", move |event: &KeyboardEvent| {
        // Windows reports AltGr as Ctrl and Alt together.
        let is_shortcut = event.meta_key() || event.ctrl_key() != event.alt_key();
        if !is_shortcut && !event.default_prevented() && !dialog::is_any_open() && take(event) {
            event.prevent_default();
        }
    });
}

/// Whether Enter belongs to a control that the player has moved to.
pub fn is_on_control() -> bool {
    document().active_element().is_some_and(|element| element.matches("button, a") == Ok(true))
}

pub fn focus(node: NodeRef) {
    if let Some(element) = node.try_get() {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn focus_button(parent: &Node, value: usize) {
    focus_in(parent, &format!("[value=\"{value}\"]"));
}

pub fn focus_first(parent: NodeRef) {
    parent.try_get().iter().for_each(|parent| focus_in(parent, "button"));
}

fn focus_in(parent: &Node, selector: &str) {
    if let Ok(Some(button)) = parent.unchecked_ref::<Element>().query_selector(selector) {
        let _ = button.unchecked_into::<HtmlElement>().focus();
    }
}

/// Where an arrow key leads in a grid of cells, counted along the rows. The edges wrap, which halves
/// the longest way.
pub fn cell_beside(key: &str, cell: usize, columns: usize, rows: usize) -> Option<usize> {
    let (down, across) = match key {
        "ArrowUp" => (rows - 1, 0),
        "ArrowDown" => (1, 0),
        "ArrowLeft" => (0, columns - 1),
        "ArrowRight" => (0, 1),
        _ => return None,
    };
    Some((cell / columns + down) % rows * columns + (cell + across) % columns)
}

/// Calls `press` with the button under `parent` that is pressed: at once for each finger or the
/// mouse, and on the click for a keyboard or a screen reader. The event tells which.
pub fn on_press(parent: NodeRef, press: impl Fn(&Element, &MouseEvent) + Copy + 'static) {
    let button = |event: &MouseEvent| {
        event.target()?.dyn_into::<Element>().ok()?.closest("button:enabled").ok()?
    };
    let came_down = create_signal(false);
    on_mount(move || {
        let parent = parent.get();
        listen(&parent, "pointerdown", move |event: &PointerEvent| {
            if let Some(button) = button(event).filter(|_| event.button() == 0) {
                came_down.set(true);
                press(&button, event);
            }
        });
        listen(&parent, "click", move |event: &MouseEvent| {
            let is_own = event.detail() == 0 || !came_down.get();
            if let Some(button) = button(event).filter(|_| is_own) {
                press(&button, event);
            }
        });
        // A button that took the focus would take the next Enter too.
        listen(&parent, "mousedown", |event: &MouseEvent| event.prevent_default());
        listen(&parent, "contextmenu", |event: &MouseEvent| event.prevent_default());
    });
}
