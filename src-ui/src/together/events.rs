//! The screen's own Events, as the core's.

use mikla_core::app::{
    self as core, hosting,
    together::{Cue, Event, GroupEvent, RoomEvent},
};

use crate::app;

pub fn send(event: Event) {
    app::send(core::Event::Together(event));
}

pub fn in_group(event: GroupEvent) {
    send(Event::Group(event));
}

pub fn in_room(event: RoomEvent) {
    send(Event::Room(event));
}

pub fn on_cue(play: impl Fn(Cue) + 'static) {
    app::on_cue(move |cue| {
        if let core::Cue::Together(cue) = cue {
            play(cue.clone());
        }
    });
}

pub fn host(event: hosting::Event) {
    app::send(core::Event::Hosting(event));
}
