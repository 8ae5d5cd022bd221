//! Before the first round: the code for the room to see, and who is in. Homework's host stays here.

use mikla_core::{
    app::{
        Route,
        together::{self, Event, RoomEvent},
    },
    online::together::{RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use super::{players::NotYou, rules::RulesCard, sounds, wording::open_until};
use crate::{
    online::address,
    text::{Text, t, t_count},
    together::events::{in_room, send},
    widgets::{
        controls::Button,
        icons::{self, Icon},
        qr::Qr,
    },
};

const TINTS: i64 = 6;

#[component(inline_props)]
pub fn HostLobby(page: ReadSignal<together::RoomPage>, room: ReadSignal<RoomView>) -> View {
    let players = create_selector(move || room.with(|room| room.players));
    let count = players.map(|&players| t_count(texts::HOSTING_JOINED, players));
    let is_locked = create_selector(move || room.with(|room| room.is_locked));
    let until = create_selector(move || room.with(|room| open_until(room.last_day())));
    let (id, code, rounds, is_live) =
        room.with_untracked(|room| (room.id, room.code.to_string(), room.rounds, room.is_live()));
    let link = create_selector(move || page.with(|page| page.link.clone()));
    let site = link.map(|link| {
        let page = link
            .strip_prefix("http")
            .and_then(|rest| rest.split(['?', '#']).next()?.split_once("://"));
        page.map_or_else(address, |(_, page)| page.into())
    });
    let names = create_selector(move || {
        let name = |it: &SeatView| (it.id.0, it.pupil, it.nickname.to_string(), it.finished);
        // The latest first, so that each sees their own arrive however long the list is.
        room.with(|room| Vec::from_iter(room.seats.iter().rev().map(name)))
    });
    let name = move |(id, pupil, name, finished): (i64, u32, String, u32)| {
        let tint = ((id + i64::from(pupil)) % TINTS).to_string();
        let progress = match finished {
            _ if is_live => View::new(),
            done if done == rounds => view! { Icon(path=icons::CHECK) },
            done => view! { small { (done) "/" (rounds) } },
        };
        view! { li(data-tint=tint) { bdi { (name) } (progress) } }
    };
    let mut known = players.get_untracked();
    create_effect(move || {
        if std::mem::replace(&mut known, players.get()) < players.get() && is_live {
            sounds::pop(players.get() as usize);
        }
    });
    let style = move || format!("--root: {:.1}", f64::from(players.get().max(1)).sqrt());
    let lock = move || t(if is_locked.get() { texts::ROOM_UNLOCK } else { texts::ROOM_LOCK });
    view! {
        div(class="show lobby") {
            div(class="way-in", data-locked=is_locked.get().then_some("")) {
                match link.get_clone() { link => Qr(link=link) }
                p { Text(key=texts::ROOM_SCAN) " " b(translate="no") { (site) } }
                code(class="room-code", translate="no") { (code) }
                if is_locked.get() { strong(class="locked") { Icon(path=icons::LOCK) Text(key=texts::ROOM_LOCKED) } }
            }
            div(class="arrivals") {
                div(role="status") { h2 { (count) } if !is_live { p { (until) } } }
                div(class="crowd-space", tabindex="0", role="group", aria-label=t(texts::ROOM_PLAYERS)) {
                    if players.get() == 0 { p(class="nobody") { Text(key=if is_live { texts::ROOM_NOBODY } else { texts::HOMEWORK_NOBODY }) } }
                    ul(class="crowd", translate="no", prop:style=style) {
                        Keyed(list=names, view=name, key=|name| name.clone())
                    }
                }
            }
        }
        div(class="room-bar") {
            button(class="button", on:click=move |_| in_room(RoomEvent::Lock(!is_locked.get()))) { (lock) }
            Button(class="button", label=t(texts::COPY_LINK), on_press=|| send(Event::ShareLink))
            if is_live {
                button(class="button primary", disabled=players.get() == 0, on:click=|_| in_room(RoomEvent::Next)) {
                    Text(key=texts::ROOM_START)
                }
            } else {
                Button(class="button primary", label=t(texts::REPORT), on_press=move || send(Event::ShowReport(id)))
            }
        }
    }
}

#[component(inline_props)]
pub fn PlayerLobby(room: ReadSignal<RoomView>) -> View {
    let nickname = create_selector(move || {
        room.with(|room| {
            room.you.as_ref().map(|you| you.seat.nickname.to_string()).unwrap_or_default()
        })
    });
    let (ruleset, is_live, has_report) =
        room.with_untracked(|room| (room.ruleset, room.is_live(), room.settings.has_report()));
    let note = create_selector(move || {
        room.with(|room| match is_live {
            true => t_count(texts::HOSTING_JOINED, room.players),
            false => format!(
                "{} · {}",
                t_count(texts::LESSON_PUZZLES, room.rounds),
                open_until(room.last_day())
            ),
        })
    });
    view! {
        div(class="show room-scroll", tabindex="0", role="group", aria-label=t(texts::TOGETHER)) {
            div(class="room-poster") {
                span(class="emblem") { Icon(path=icons::of_game(Route::of(ruleset))) }
                h2(dir="auto", translate="no") { (nickname) }
                p { Text(key=if is_live { texts::ROOM_YOU_ARE_IN } else { texts::HOMEWORK }) }
                p(class="note") { (note) }
                if has_report { p(class="note") { Text(key=texts::ROOM_HOST_SEES) } NotYou(room=room) }
            }
            RulesCard(room=room)
        }
        if !is_live {
            div(class="room-bar") { Button(class="button primary", label=t(texts::ROOM_START), on_press=|| in_room(RoomEvent::Next)) }
        }
    }
}

/// For one who came after the round began.
#[component(inline_props)]
pub fn Late(room: ReadSignal<RoomView>) -> View {
    let is_last = create_selector(move || room.with(|room| room.round == room.rounds));
    view! {
        div(class="show room-scroll", tabindex="0", role="group", aria-label=t(texts::TOGETHER)) {
            div(class="room-poster") {
                h2 { (t(if is_last.get() { texts::ROOM_TOO_LATE } else { texts::ROOM_LATE })) }
                p(class="note") { Text(key=texts::ROOM_HOST_SEES) }
                NotYou(room=room)
            }
            RulesCard(room=room)
        }
    }
}
