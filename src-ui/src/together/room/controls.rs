//! The host's buttons.

use mikla_core::{
    app::{Setting, together::RoomEvent},
    online::together::{RoomPhase, RoomView},
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use crate::{
    app::{set, setting},
    text::{t, t_with},
    together::events::in_room,
    widgets::{
        controls::{Button, IconButton, Switch},
        icons,
    },
};

const MORE_SECONDS: u32 = 30;

/// There are none between rounds.
#[component(inline_props)]
pub fn RoundControls(room: ReadSignal<RoomView>) -> View {
    let is_playing =
        create_selector(move || room.with(|room| matches!(room.phase, RoomPhase::Playing { .. })));
    let can_add = create_selector(move || {
        room.with(|room| room.is_timed && !matches!(room.ruleset, Ruleset::Bubble(_)))
    });
    let add = |_| in_room(RoomEvent::AddTime { seconds: MORE_SECONDS });
    let more = || t_with(texts::ROOM_ADD_TIME, &[("n", &MORE_SECONDS)]);
    view! {
        if is_playing.get() {
            PauseButton(room=room)
            if can_add.get() { button(class="button", data-repeats="", on:click=add) { (more()) } }
            Button(class="button", label=t(texts::ROOM_SKIP), on_press=|| in_room(RoomEvent::SkipRound))
            Button(class="button", label=t(texts::ROOM_END_ROUND), on_press=|| in_room(RoomEvent::EndRound))
        }
    }
}

#[component(inline_props)]
pub fn PauseButton(room: ReadSignal<RoomView>) -> View {
    let is_paused = create_selector(move || room.with(|room| room.paused_ms.is_some()));
    let class = move || if is_paused.get() { "button primary" } else { "button" };
    let label = move || t(if is_paused.get() { texts::BUBBLE_RESUME } else { texts::BUBBLE_PAUSE });
    view! { button(class=class, on:click=move |_| in_room(RoomEvent::Pause(!is_paused.get()))) { (label) } }
}

#[component(inline_props)]
pub fn LockSwitch(room: ReadSignal<RoomView>) -> View {
    let is_locked = create_selector(move || room.with(|room| room.is_locked));
    view! {
        Switch(
            label=t(texts::ROOM_LOCK),
            note=t(texts::ROOM_LOCK_NOTE),
            is_on=move || is_locked.get(),
            on_change=|is_locked| in_room(RoomEvent::Lock(is_locked)),
        )
    }
}

#[component]
pub fn MuteButton() -> View {
    let is_on = create_selector(|| setting(|settings| settings.sound));
    let icon = move || if is_on.get() { icons::SOUND } else { icons::MUTED };
    let label = move || t(if is_on.get() { texts::ROOM_MUTE } else { texts::ROOM_UNMUTE });
    view! {
        button(class="icon-button room-mute", aria-label=label, title=label, on:click=move |_| set(Setting::Sound(!is_on.get()))) {
            match icon() { path => icons::Icon(path=path) }
        }
    }
}

/// A projector shows no browser around the room. A phone's browser may lack it.
#[component]
pub fn FullScreenButton() -> View {
    let toggle = || match (document().fullscreen_element(), document().document_element()) {
        (None, Some(root)) => drop(root.request_fullscreen()),
        _ => document().exit_fullscreen(),
    };
    view! {
        if document().fullscreen_enabled() {
            span(class="room-mute") { IconButton(icon=icons::SCREEN, label=t(texts::ROOM_FULL_SCREEN), on_press=toggle) }
        }
    }
}
