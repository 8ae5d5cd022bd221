//! A room's clocks.
//!
//! Each works its time out from the room. A signal that a parent had worked out could still hold the
//! last phase's zero when the component is made.

use mikla_core::{
    online::together::{RoomPhase, RoomView},
    texts,
};
use sycamore::prelude::*;

use super::{sounds, wording::is_on_projector};
use crate::{
    clock,
    text::{Text, minutes, t, t_with},
};

const HURRY_S: u64 = 10;
const TICKING_S: u64 = 5;

/// Of the countdown, the round, or the wait for the next one.
pub fn use_seconds_left(room: ReadSignal<RoomView>) -> ReadSignal<u64> {
    let times = create_selector(move || {
        room.with(|room| match room.phase {
            RoomPhase::Countdown { deadline_ms } | RoomPhase::Playing { deadline_ms, .. } => {
                (deadline_ms, room.paused_ms)
            }
            _ => (room.goes_on_ms.unwrap_or(0), room.paused_ms),
        })
    });
    clock::seconds_left(move || {
        let (deadline_ms, paused_ms) = times.get();
        paused_ms.unwrap_or_else(|| deadline_ms.saturating_sub(clock::steady_ms()))
    })
}

#[component(inline_props)]
pub fn RoundClock(room: ReadSignal<RoomView>) -> View {
    let seconds = use_seconds_left(room);
    if room.with_untracked(is_on_projector) {
        create_effect(move || {
            (1..=TICKING_S).contains(&seconds.get()).then(sounds::tick).unwrap_or(())
        });
    }
    view! {
        b(class=if seconds.get() <= HURRY_S { "room-clock hurry" } else { "room-clock" }, role="timer", aria-label=t(texts::BUBBLE_TIME_LEFT)) {
            (move || minutes(seconds.get()))
        }
    }
}

#[component(inline_props)]
pub fn Countdown(room: ReadSignal<RoomView>) -> View {
    let seconds = use_seconds_left(room);
    let count = create_selector(move || seconds.get().max(1));
    let (round, is_loud) = room.with_untracked(|room| {
        (
            t_with(texts::ROOM_ROUND, &[("n", &room.round), ("of", &room.rounds)]),
            is_on_projector(room),
        )
    });
    if is_loud {
        create_effect(on(count, sounds::count));
    }
    view! {
        div(class="show room-poster") {
            p(class="poster-line") { (round) }
            match count.get() { count => b(class="room-count", data-count=count.to_string()) { (count) } }
            h2 { Text(key=texts::ROOM_READY) }
        }
    }
}
