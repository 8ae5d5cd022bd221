//! A press does only what the player saw and meant. This sees every press and key before any screen
//! does, and drops those that were aimed at something else:
//!
//! - the second half of a double tap, or of a double Enter, Space or Escape;
//! - a key that is still held, and the Enter that ends a word, when they land on a button;
//! - anything on a control that has only just appeared by itself, which has `data-arriving`.
//!
//! Where two presses mean two, as on a keypad, the controls or their parent have `data-repeats`.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, KeyboardEvent, MouseEvent, MutationObserver, MutationObserverInit,
    MutationRecord, PointerEvent,
};

use crate::{
    clock,
    hooks::{after_paint, intercept},
};

const DOUBLE_MS: f64 = 400.0;
const DOUBLE_PIXELS: i32 = 32;
/// About as long as a hand takes to call off a press.
const ARRIVING_MS: u32 = 500;
/// What appears this soon after a press is its answer, which the player expects.
const ANSWER_MS: f64 = 300.0;
/// An Enter this soon after a letter belongs to the word.
const TYPING_MS: f64 = 1_500.0;
const CONTROLS: &str = "button, a, .sheet-scrim";

#[derive(Clone)]
struct Press {
    /// The name of a key, or nothing for a pointer.
    key: String,
    at_ms: f64,
    point: (i32, i32),
    repeats_in: Option<Element>,
}

#[derive(Clone, Copy, Default)]
struct Guard {
    /// The last that was let through.
    last: Signal<Option<Press>>,
    last_letter: Signal<Option<KeyboardEvent>>,
    /// The press under way is dropped, up to its click.
    is_dropping: Signal<bool>,
    /// When the player last set something off.
    acted_at_ms: Signal<f64>,
}

/// Guards the page while the current scope lives.
pub fn start() {
    let guard = Guard::default();
    intercept("pointerdown", move |event: &PointerEvent| {
        guard.decide(event, |guard| guard.is_stray_press(event));
    });
    intercept("keydown", move |event: &KeyboardEvent| {
        guard.decide(event, |guard| guard.is_stray_key(event));
    });
    for name in ["mousedown", "pointerup", "mouseup", "keyup", "click"] {
        intercept(name, move |event: &Event| guard.follow(event));
    }
    watch_arrivals(guard);
}

impl Guard {
    fn decide(self, event: &Event, is_stray: impl FnOnce(Self) -> bool) {
        self.is_dropping.set(event.is_trusted() && is_stray(self));
        if self.is_dropping.get() {
            drop_event(event);
        } else if closest(event, "[data-repeats], input").is_none() {
            self.acted_at_ms.set(clock::page_ms());
        }
    }

    fn follow(self, event: &Event) {
        // A screen reader clicks with no press before it.
        let is_pressed = event
            .dyn_ref::<MouseEvent>()
            .is_none_or(|event| event.type_() != "click" || event.detail() > 0);
        let is_late = event.type_() == "click" && is_arriving(event);
        if event.is_trusted() && is_pressed && (self.is_dropping.get() || is_late) {
            drop_event(event);
        } else if matches!(&*event.type_(), "click" | "pointerup")
            && closest(event, "[data-repeats]").is_none()
        {
            self.acted_at_ms.set(clock::page_ms());
        }
    }

    fn is_stray_press(self, event: &PointerEvent) -> bool {
        is_arriving(event)
            || self.is_second(String::new(), (event.client_x(), event.client_y()), event)
    }

    fn is_stray_key(self, event: &KeyboardEvent) -> bool {
        let (key, is_on_control) = (event.key(), closest(event, "button, a").is_some());
        if !(key == "Enter" || key == "Escape" || (key == " " && is_on_control)) {
            self.last.set(None);
            self.last_letter
                .set((key.chars().count() == 1 || key == "Backspace").then(|| event.clone()));
            return false;
        }
        // A letter that was taken as a shortcut is no part of a word.
        let is_typing = |letter: &KeyboardEvent| {
            !letter.default_prevented() && event.time_stamp() - letter.time_stamp() < TYPING_MS
        };
        let ends_word = is_on_control
            && key != "Escape"
            && self.last_letter.with(|last| last.iter().any(is_typing));
        event.repeat() || ends_word || is_arriving(event) || self.is_second(key, (0, 0), event)
    }

    /// Remembers the press unless it is the second half of a double one.
    fn is_second(self, key: String, point: (i32, i32), event: &Event) -> bool {
        let repeats =
            if key.is_empty() { "[data-repeats], input, textarea" } else { "[data-repeats]" };
        let repeats_in = closest(event, repeats).filter(|_| key != "Escape");
        let press = Press { key, at_ms: event.time_stamp(), point, repeats_in };
        let is_second = self.last.with(|last| last.iter().any(|last| press.doubles(last)));
        if !is_second {
            self.last.set(Some(press));
        }
        is_second
    }
}

impl Press {
    fn doubles(&self, first: &Self) -> bool {
        let distance =
            (self.point.0 - first.point.0).abs().max((self.point.1 - first.point.1).abs());
        self.key == first.key
            && self.at_ms - first.at_ms < DOUBLE_MS
            && distance <= DOUBLE_PIXELS
            && (self.repeats_in.is_none() || self.repeats_in != first.repeats_in)
    }
}

fn watch_arrivals(guard: Guard) {
    let on_change = Closure::<dyn Fn(Array)>::new(move |changes: Array| {
        if clock::page_ms() - guard.acted_at_ms.get_untracked() < ANSWER_MS {
            return;
        }
        let lists =
            changes.iter().map(|change| change.unchecked_into::<MutationRecord>().added_nodes());
        let nodes =
            lists.flat_map(|list| (0..list.length()).filter_map(move |index| list.get(index)));
        nodes.filter_map(|node| node.dyn_into().ok()).for_each(mark_as_arriving);
    });
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let Ok(observer) = MutationObserver::new(on_change.as_ref().unchecked_ref()) else { return };
    // The first screen is no surprise.
    let watching = observer.clone();
    after_paint(move || {
        let _ = document().body().map(|body| watching.observe_with_options(&body, &options));
    });
    on_cleanup(move || {
        observer.disconnect();
        drop(on_change);
    });
}

fn mark_as_arriving(element: Element) {
    let has_control = element.matches(CONTROLS) == Ok(true)
        || element.query_selector(CONTROLS).is_ok_and(|found| found.is_some());
    if has_control && element.set_attribute("data-arriving", "").is_ok() {
        Timeout::new(ARRIVING_MS, move || drop(element.remove_attribute("data-arriving"))).forget();
    }
}

fn is_arriving(event: &Event) -> bool {
    let is_for_control = closest(event, "dialog, button, a").is_some();
    is_for_control
        && closest(event, "[data-arriving]").is_some()
        && closest(event, "[data-repeats]").is_none()
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn drop_event(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
