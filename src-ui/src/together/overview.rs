//! The player's groups and room, the ways to make or join one, and the server that they are on.

use mikla_core::{
    app::{
        online::Status,
        together::{Event, Lost},
    },
    online::together::{GroupSummary, JoinCode},
    texts,
};
use sycamore::prelude::*;

use super::{
    card::who_has_played,
    context::Together,
    events::send,
    forms::{Form, NicknameField, use_nickname},
    invitation::WhatIsSent,
    page::Page,
    past::PastRounds,
    room::Lessons,
    servers::Servers,
};
use crate::{
    lazy::{Lazy, OnDemand, Slot},
    online::{address, status},
    text::{Text, t, t_with},
    widgets::{
        controls::{Button, Way},
        icons,
    },
};

#[component(inline_props)]
pub fn Overview(groups: ReadSignal<Vec<GroupSummary>>, room: ReadSignal<Option<JoinCode>>) -> View {
    let Together { view, new_duel, new_group, new_room, .. } = use_context();
    let lost = create_selector(move || view.with(|view| view.lost.clone()));
    let is_ready = create_selector(|| status() == Status::Online);
    let has_past = create_selector(move || view.with(|view| view.has_past_rounds));
    let has_groups = create_selector(move || groups.with(|all| !all.is_empty()));
    let group = |group: GroupSummary| {
        let (id, note) = (group.id, who_has_played(&group));
        view! { Way(icon=icons::PEOPLE, name=group.name.to_string(), note=note, on_press=move || send(Event::ShowGroup(id))) }
    };
    view! {
        Page(title=t(texts::TOGETHER)) {
            Indexed(list=lost, view=lost_note)
            section(class="ways first-way") {
                if let Some(code) = room.get_clone() {
                    Way(icon=icons::PODIUM, name=t(texts::ROOM_RETURN), note=code.to_string(), on_press=|| send(Event::ShowRoom))
                }
                Way(icon=icons::SWORDS, name=t(texts::FRIEND_PLAY), note=t(texts::FRIEND_PLAY_NOTE), on_press=move || new_duel.set(true))
            }
            OnDemand(slot=Slot::NewDuel, is_wanted=*new_duel)
            section(class="joining") { EnterCode {} }
            Lazy(slot=Slot::Rooms)
            if has_groups.get() {
                h2 { Text(key=texts::GROUPS) }
                section(class="ways groups") { Indexed(list=groups, view=group) }
            }
            h2 { Text(key=texts::TOGETHER_MANY) }
            if is_ready.get() {
                section(class="ways") {
                    Way(icon=icons::PODIUM, name=t(texts::ROOM_NEW), note=t(texts::ROOM_NEW_NOTE), on_press=move || new_room.set(true))
                    Way(icon=icons::PLUS, name=t(texts::GROUP_NEW), note=t(texts::GROUP_NEW_NOTE), on_press=move || new_group.set(true))
                }
            }
            Lessons {}
            if has_past.get() { PastRounds {} }
            if is_ready.get() { h2 { Text(key=texts::TOGETHER_SERVER) } }
            Servers {}
        }
    }
}

#[component]
fn EnterCode() -> View {
    let (typed, nickname) = (create_signal(String::new()), use_nickname());
    let join =
        move || send(Event::Enter { text: typed.get_clone(), nickname: nickname.get_clone() });
    // Whoever is online has agreed already.
    let unagreed = create_selector(|| (status() == Status::NotAgreed).then(address));
    view! {
        Form(action=t(texts::TOGETHER_JOIN), on_submit=join) {
            label(r#for="code") { Text(key=texts::ENTER_CODE_LABEL) }
            input(id="code", name="code", class="code-box", autocomplete="off", autocapitalize="characters", "spellcheck"="false", bind:value=typed)
            NicknameField {}
        }
        if let Some(server) = unagreed.get_clone() { WhatIsSent(sentence=t(texts::JOINING_SENDS), server=server) }
    }
}

fn lost_note(Lost { id, name, is_room }: Lost) -> View {
    let text =
        t_with(if is_room { texts::ROOM_LOST } else { texts::GROUP_LOST }, &[("name", &name)]);
    view! {
        div(class="advice", role="status") {
            p { (text) }
            Button(label=t(texts::DISMISS), on_press=move || send(Event::ForgetLost(id)))
        }
    }
}
