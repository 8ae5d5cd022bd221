//! The pages and sheets that need a server, so that a page can load them later.

use mikla_core::{
    app::together::{
        self, Event,
        Page::{Group, Room},
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    context::Together,
    events::send,
    forms::{Form, NameField, NicknameField, use_nickname},
    group::GroupPage,
    hosting::HostingPage,
    room::{ChangeRoom, RoomPage, RoomSetup},
};
use crate::{
    text::{Text, t},
    widgets::{dialog::Sheet, show_let::ShowLet},
};

#[component]
pub fn Parties() -> View {
    let Together { view, shows_code, serving, new_group, new_room, .. } = use_context();
    let group = move || {
        view.with(|view| if let Group(it) = &view.page { Some((**it).clone()) } else { None })
    };
    let room = move || {
        view.with(|view| if let Room(it) = &view.page { Some((**it).clone()) } else { None })
    };
    let at_stake = create_selector(move || view.with(|view| view.at_stake));
    view! {
        ShowLet(
            value=move || serving.get_clone(),
            view=move |serving| view! { HostingPage(serving=serving, is_shown=shows_code) },
        )
        ShowLet(value=group, view=|page| view! { GroupPage(page=page) })
        ShowLet(value=room, view=|page| view! { AnyRoom(page=page) })
        Sheet(open=new_group, title=t(texts::GROUP_NEW), content=NewGroup)
        Sheet(open=new_room, title=t(texts::ROOM_NEW), content=RoomSetup)
        ChangeRoom(at_stake=at_stake)
    }
}

/// Another room is another page.
#[component(inline_props)]
fn AnyRoom(page: ReadSignal<together::RoomPage>) -> View {
    let id = create_selector(move || page.with(|page| page.room.id));
    View::from_dynamic(on(id, move || untrack(|| view! { RoomPage(page=page) })))
}

#[component]
fn NewGroup() -> View {
    let (name, nickname) = (create_signal(String::new()), use_nickname());
    let make =
        move || send(Event::MakeGroup { name: name.get_clone(), nickname: nickname.get_clone() });
    view! {
        Form(action=t(texts::GROUP_MAKE), on_submit=make) {
            NameField(label=t(texts::GROUP_NAME), value=name)
            NicknameField {}
            p(class="note") { Text(key=texts::GROUP_WHAT_IS_SENT) }
        }
    }
}
