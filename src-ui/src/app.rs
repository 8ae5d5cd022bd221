//! The UI's side of the core: Events go out in order, and the newest View is kept.

use std::{
    cell::{OnceCell, RefCell},
    collections::VecDeque,
};

use mikla_core::{
    app::{Cue, Event, Now, View, online, transfer},
    save::Settings,
};
use sycamore::prelude::{
    ReadSignal, Signal, create_effect, create_signal, untrack, use_current_scope,
};
use wasm_bindgen_futures::spawn_local;

use crate::{bridge, clock};

#[derive(Clone, Copy)]
struct Signals {
    view: Signal<Option<View>>,
    cue: Signal<Option<Cue>>,
}

thread_local! {
    static SIGNALS: OnceCell<Signals> = const { OnceCell::new() };
    /// Its front is on the way. Calls can overtake each other, so they go one at a time.
    static OUTBOX: RefCell<VecDeque<(Event, Now)>> = const { RefCell::new(VecDeque::new()) };
}

fn signals() -> Signals {
    SIGNALS.with(|signals| {
        *signals.get_or_init(|| Signals { view: create_signal(None), cue: create_signal(None) })
    })
}

/// Called once, from the root scope. The signal is `None` until the first View arrives.
pub fn start() -> ReadSignal<Option<View>> {
    send(Event::Started);
    *signals().view
}

/// Called once, when the first View is on screen.
pub fn painted() {
    spawn_local(async {
        bridge::connect(receive).await.unwrap_or_else(|error| web_sys::console::error_1(&error));
        send(Event::Painted);
    });
}

pub fn send(event: Event) {
    send_at(event, clock::now());
}

/// For an event whose exact moment counts.
pub fn send_at(event: Event, now: Now) {
    let was_idle = OUTBOX.with_borrow_mut(|outbox| {
        outbox.push_back((event, now));
        outbox.len() == 1
    });
    if was_idle {
        spawn_local(empty_outbox());
    }
}

async fn empty_outbox() {
    while let Some((event, now)) = OUTBOX.with_borrow(|outbox| outbox.front().cloned()) {
        bridge::send(event, now).await.map_or_else(|e| web_sys::console::error_1(&e), receive);
        OUTBOX.with_borrow_mut(VecDeque::pop_front);
    }
}

fn receive(mut view: View) {
    let Signals { view: shown, cue } = signals();
    let cues = std::mem::take(&mut view.cues);
    if shown.with_untracked(|shown| shown.as_ref().is_none_or(|old| old.number < view.number)) {
        shown.set(Some(view));
    }
    for next in cues {
        cue.set(Some(next));
    }
    cue.set_silent(None);
}

/// Calls `play` for every cue while the current scope lives.
pub fn on_cue(play: impl Fn(Cue) + 'static) {
    let scope = use_current_scope();
    create_effect(move || {
        if let Some(cue) = signals().cue.get_clone() {
            untrack(|| scope.run_in(|| play(cue)));
        }
    });
}

/// The export or import under way, tracked.
pub fn transfer() -> Option<transfer::View> {
    signals().view.with(|view| view.as_ref()?.transfer)
}

/// The reminder's state, tracked.
pub fn reminder() -> mikla_core::app::reminder::View {
    signals().view.with(|view| view.as_ref().map(|view| view.reminder).unwrap_or_default())
}

/// Reads how things stand with the server, and tracks it.
pub fn online<T>(read: impl FnOnce(&online::View) -> T) -> T {
    signals().view.with(|view| match view {
        Some(view) => read(&view.online),
        None => read(&online::View::default()),
    })
}

/// Reads a setting, and tracks it.
pub fn setting<T>(read: impl FnOnce(&Settings) -> T) -> T {
    signals().view.with(|view| match view {
        Some(view) => read(&view.settings),
        None => read(&Settings::default()),
    })
}
