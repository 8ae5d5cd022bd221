//! Before the first round: the code for the room to see, and who is in.

use mikla_core::{
    app::{
        Route,
        together::{self, Event, RoomEvent},
    },
    online::together::RoomView,
    texts,
};
use sycamore::prelude::*;

use crate::{
    online::address,
    text::{Text, t, t_count, t_with},
    together::events::{in_room, send},
    widgets::{
        controls::Button,
        icons::{self, Icon},
        qr::Qr,
    },
};

#[component(inline_props)]
pub fn Lobby(page: ReadSignal<together::RoomPage>) -> View {
    let players = create_selector(move || page.with(|page| page.room.players));
    let count = players.map(|&players| t_count(texts::HOSTING_JOINED, players));
    let RoomView { is_host, code, you, ruleset, .. } = page.get_clone_untracked().room;
    if !is_host {
        let nickname = you.map(|you| you.seat.nickname.to_string()).unwrap_or_default();
        return view! {
            div(class="room-poster") {
                span(class="emblem") { Icon(path=icons::of_game(Route::of(ruleset))) }
                h2(dir="auto", translate="no") { (nickname) }
                p { Text(key=texts::ROOM_YOU_ARE_IN) }
                p(class="note") { (count) }
            }
            super::rules::RulesCard(room=create_selector(move || page.with(|page| page.room.clone())))
        };
    }
    let link = create_selector(move || page.with(|page| page.link.clone()));
    let site = link.map(|link| {
        let page = link
            .strip_prefix("http")
            .and_then(|rest| rest.split(['?', '#']).next()?.split_once("://"));
        t_with(
            texts::ROOM_SCAN,
            &[("address", &page.map_or_else(address, |(_, page)| page.into()))],
        )
    });
    let names = create_selector(move || {
        page.with(|it| Vec::from_iter(it.room.seats.iter().map(|it| it.nickname.to_string())))
    });
    let code = code.to_string();
    view! {
        div(class="stage") {
            match link.get_clone() { link => Qr(link=link) }
            div(class="stage-text") {
                p(class="lead") { (site) }
                code(class="stage-code room-code", translate="no") { (code) }
                div(role="status") { h2 { (count) } }
                ul(class="crowd", translate="no") { Indexed(list=names, view=|name| view! { li(dir="auto") { (name) } }) }
                div(class="buttons") {
                    button(class="button primary", disabled=players.get() == 0, on:click=|_| in_room(RoomEvent::Next)) {
                        Text(key=texts::ROOM_START)
                    }
                    Button(class="button", label=t(texts::COPY_LINK), on_press=|| send(Event::ShareLink))
                }
            }
        }
    }
}
