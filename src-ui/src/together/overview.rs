//! The player's groups and room, the ways to make or join one, and the server that they are on.

use mikla_core::{
    app::{online::Status, together::Event},
    online::together::{GroupSummary, JoinCode},
    texts,
};
use sycamore::prelude::*;

use super::{
    card::who_has_played,
    context::Together,
    events::send,
    forms::{Form, NicknameField},
    page::Page,
    past::PastRounds,
    servers::Servers,
};
use crate::{
    online::status,
    text::{Text, t},
    widgets::{controls::Way, dialog::Sheet, icons},
};

#[component(inline_props)]
pub fn Overview(groups: ReadSignal<Vec<GroupSummary>>, room: ReadSignal<Option<JoinCode>>) -> View {
    let (Together { view, new_group, new_room, .. }, code) = (use_context(), create_signal(false));

    // A newcomer most often has a code from a host's screen.
    let is_new = create_selector(|| status() == Status::NotAgreed);
    let is_ready = create_selector(|| status() == Status::Online);
    let has_past = create_selector(move || view.with(|view| view.has_past_rounds));
    let has_groups = create_selector(move || groups.with(|all| !all.is_empty()));
    let group = |group: GroupSummary| {
        let (id, note) = (group.id, who_has_played(&group));
        view! { Way(icon=icons::PEOPLE, name=group.name.to_string(), note=note, on_press=move || send(Event::ShowGroup(id))) }
    };
    view! {
        Page(title=t(texts::TOGETHER)) {
            if is_new.get() { section(class="joining") { EnterCode {} } }
            if has_groups.get() {
                h2 { Text(key=texts::GROUPS) }
                section(class="ways groups") { Indexed(list=groups, view=group) }
            }
            if is_ready.get() {
                section(class="ways") {
                    match room.get_clone() {
                        Some(code) => Way(icon=icons::PODIUM, name=t(texts::ROOM_RETURN), note=code.to_string(), on_press=|| send(Event::ShowRoom)),
                        None => Way(icon=icons::PODIUM, name=t(texts::ROOM_NEW), note=t(texts::ROOM_NEW_NOTE), on_press=move || new_room.set(true)),
                    }
                    Way(icon=icons::PLUS, name=t(texts::GROUP_NEW), note=t(texts::GROUP_NEW_NOTE), on_press=move || new_group.set(true))
                    Way(icon=icons::GRID, name=t(texts::ENTER_CODE), note=t(texts::ENTER_CODE_NOTE), on_press=move || code.set(true))
                }
                }
            if has_past.get() { PastRounds {} }
            if is_ready.get() { h2 { Text(key=texts::TOGETHER_SERVER) } }
            Servers {}
        }

        Sheet(open=code, title=t(texts::ENTER_CODE), content=EnterCode)
    }
}

#[component]
fn EnterCode() -> View {
    let typed = create_signal(String::new());
    view! {
        Form(action=t(texts::ENTER_CODE_GO), on_submit=move || send(Event::Enter(typed.get_clone()))) {
            label(r#for="code") { Text(key=texts::ENTER_CODE_LABEL) }
            input(id="code", name="code", autocomplete="off", autocapitalize="characters", "spellcheck"="false", bind:value=typed)
            NicknameField {}
        }
    }
}
