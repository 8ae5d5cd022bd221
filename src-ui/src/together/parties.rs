//! The pages and sheets that need a server, so that a page can load them later.

use mikla_core::{
    app::together::{
        self, Event,
        Page::{Farewell, Group, Inviting, Report, Reports, Room},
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
    room::{ChangeRoom, FarewellPage, InvitingPage, ReportPage, ReportsPage, RoomPage, RoomSetup},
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
    let farewell = create_selector(move || {
        view.with(|view| if let Farewell(why) = view.page { Some(why) } else { None })
    });
    let reports = move || {
        view.with(|view| if let Reports(it) = &view.page { Some(it.clone()) } else { None })
    };
    let report = move || {
        view.with(|view| if let Report(it) = &view.page { Some((**it).clone()) } else { None })
    };
    // The sheet for another game is answered by its room.
    let room_id = create_selector(move || {
        view.with(|view| if let Room(it) = &view.page { Some(it.room.id) } else { None })
    });
    let mut shown = room_id.get_untracked();
    create_effect(move || {
        if std::mem::replace(&mut shown, room_id.get()) != room_id.get() {
            new_room.set(false);
        }
    });
    let inviting = create_selector(move || {
        view.with(|view| if let Inviting(it) = &view.page { Some(it.clone()) } else { None })
    });
    let at_stake = create_selector(move || view.with(|view| view.at_stake));
    view! {
        ShowLet(
            value=move || serving.get_clone(),
            view=move |serving| view! { HostingPage(serving=serving, is_shown=shows_code) },
        )
        ShowLet(value=group, view=|page| view! { GroupPage(page=page) })
        ShowLet(value=room, view=|page| view! { AnyRoom(page=page) })
        if let Some(why) = farewell.get() { FarewellPage(why=why) }
        ShowLet(value=reports, view=|reports| view! { ReportsPage(reports=reports) })
        ShowLet(value=report, view=|report| view! { ReportPage(report=report) })
        if let Some(page) = inviting.get_clone() { InvitingPage(page=page) }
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
