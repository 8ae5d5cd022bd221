//! The player's groups and room, the ways to make or join one, and the server that they are on.

use mikla_core::{
    app::{online::Status, together::Event},
    online::together::{GroupSummary, JoinCode},
};
use sycamore::prelude::*;

use super::{
    card::who_has_played,
    events::send,
    forms::{Form, NameField, use_nickname},
    page::Page,
    room::RoomSetup,
    servers::Servers,
};
use crate::{
    online::status,
    text::{Text, t},
    widgets::{controls::Way, dialog::Sheet, icons},
};

#[component(inline_props)]
pub fn Overview(
    groups: ReadSignal<Vec<GroupSummary>>,
    room: ReadSignal<Option<JoinCode>>,
    shows_code: Signal<bool>,
) -> View {
    let [new_group, new_room, code]: [Signal<bool>; 3] = Default::default();
    let is_ready = create_selector(|| status() == Status::Online);
    let has_groups = create_selector(move || groups.with(|all| !all.is_empty()));
    let group = |group: GroupSummary| {
        let (id, note) = (group.id, who_has_played(&group));
        view! { Way(icon=icons::PEOPLE, name=group.name.to_string(), note=note, on_press=move || send(Event::ShowGroup(id))) }
    };
    view! {
        Page(title=t("together")) {
            if has_groups.get() {
                h2 { Text(key="groups") }
                section(class="ways groups") { Indexed(list=groups, view=group) }
            }
            if is_ready.get() {
                section(class="ways") {
                    match room.get_clone() {
                        Some(code) => Way(icon=icons::PODIUM, name=t("room-return"), note=code.to_string(), on_press=|| send(Event::ShowRoom)),
                        None => Way(icon=icons::PODIUM, name=t("room-new"), note=t("room-new-note"), on_press=move || new_room.set(true)),
                    }
                    Way(icon=icons::PLUS, name=t("group-new"), note=t("group-new-note"), on_press=move || new_group.set(true))
                    Way(icon=icons::GRID, name=t("enter-code"), note=t("enter-code-note"), on_press=move || code.set(true))
                }
                h2 { Text(key="together-server") }
            }
            Servers(shows_code=shows_code)
        }
        Sheet(open=new_group, title=t("group-new"), content=NewGroup)
        Sheet(open=new_room, title=t("room-new"), content=RoomSetup)
        Sheet(open=code, title=t("enter-code"), content=EnterCode)
    }
}

#[component]
fn NewGroup() -> View {
    let (name, nickname) = (create_signal(String::new()), use_nickname());
    let make =
        move || send(Event::MakeGroup { name: name.get_clone(), nickname: nickname.get_clone() });
    view! {
        Form(action=t("group-make"), on_submit=make) {
            NameField(label=t("group-name"), value=name)
            NameField(label=t("nickname"), value=nickname)
            p(class="note") { Text(key="group-what-is-sent") }
        }
    }
}

#[component]
fn EnterCode() -> View {
    let typed = create_signal(String::new());
    view! {
        Form(action=t("enter-code-go"), on_submit=move || send(Event::Enter(typed.get_clone()))) {
            label(r#for="code") { Text(key="enter-code-label") }
            input(id="code", autocomplete="off", autocapitalize="characters", "spellcheck"="false", bind:value=typed)
        }
    }
}
