//! Lingo's own Events, as the core's.

use mikla_core::{
    app::{self as core, Route, lingo::Event},
    online::Move,
};

use crate::app;

pub fn send(event: Event) {
    app::send(core::Event::Lingo(event));
}

/// A move in a match.
pub fn play(action: Move) {
    send(Event::Play(action));
}

pub fn go_home() {
    app::send(core::Event::Open(Route::Home));
}
