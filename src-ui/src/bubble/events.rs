//! Number Bubble's own Events and cues, to and from the core's.

use mikla_core::app::{
    self as core, Route,
    bubble::{Cue, Event},
};

use crate::{app, clock};

pub fn send(event: Event) {
    app::send(core::Event::Bubble(event));
}

/// Takes what a View says that Back does.
pub fn step_back(step: Option<Event>) {
    app::send(step.map_or(core::Event::Open(Route::Home), core::Event::Bubble));
}

/// Stamped with the moment of the `input`, since the round is timed.
pub fn tap(cell: usize, input: &web_sys::Event) {
    app::send_at(core::Event::Bubble(Event::Tap { cell }), clock::moment_of(input));
}

pub fn on_cue(play: impl Fn(Cue) + 'static) {
    app::on_cue(move |cue| {
        if let core::Cue::Bubble(cue) = cue {
            play(*cue);
        }
    });
}
