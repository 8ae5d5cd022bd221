//! Who is who: the host's list of players, and handing a shared device on.

use mikla_core::{
    app::together::{Cue, Done, RoomEvent},
    online::together::{Label, MemberId, RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::{Text, t, t_with},
    together::{
        events::{in_room, on_cue},
        forms::{Form, NameField},
    },
    widgets::{controls::Button, dialog::Sheet},
};

type Named = (MemberId, u32, String);

/// A removal asks no question, since it can be undone.
#[component(inline_props)]
pub fn Players(room: ReadSignal<RoomView>) -> View {
    let others = create_selector(move || {
        room.with(|room| {
            let is_other =
                |seat: &&SeatView| room.you.as_ref().is_none_or(|you| you.seat.id != seat.id);
            let named = |seat: &SeatView| (seat.id, seat.pupil, seat.nickname.to_string());
            let mut others = Vec::from_iter(room.seats.iter().filter(is_other).map(named));
            // Not by points, since it may be on the projector.
            others.sort_by_cached_key(|(.., name)| name.to_lowercase());
            others
        })
    });
    let removed = create_selector(move || room.with(|room| room.removed.clone()));
    let renamed = create_signal(None);
    on_cue(move |cue| {
        if matches!(cue, Cue::Done(Done::Renamed)) {
            renamed.set(None);
        }
    });
    let item = move |(id, pupil, name): Named| {
        let (is_renamed, typed) = (
            create_selector(move || renamed.get() == Some((id, pupil))),
            create_signal(name.clone()),
        );
        let rename = move || in_room(RoomEvent::Rename { id, pupil, nickname: typed.get_clone() });
        let [to_rename, to_remove] =
            [texts::RENAME, texts::REMOVE].map(|key| format!("{}: {name}", t(key)));
        view! {
            li {
                div(class="setting") {
                    bdi(translate="no") { (name) }
                    button(class="button small", aria-label=to_rename, aria-expanded=is_renamed.get().to_string(), on:click=move |_| renamed.set(Some((id, pupil)).filter(|_| !is_renamed.get()))) {
                        Text(key=texts::RENAME)
                    }
                    button(class="button small", aria-label=to_remove, on:click=move |_| in_room(RoomEvent::Remove { id, pupil })) {
                        Text(key=texts::REMOVE)
                    }
                }
                if is_renamed.get() {
                    div(class="inline") {
                        Form(action=t(texts::NICKNAME_CHANGE), on_submit=rename) { NameField(label=t(texts::ROOM_NEW_NAME), value=typed) }
                    }
                }
            }
        }
    };
    let gone = |(id, pupil, name): (MemberId, u32, Label)| {
        let (label, name) = (format!("{}: {name}", t(texts::ROOM_READMIT)), name.to_string());
        view! {
            li(class="setting") {
                bdi(translate="no") { (name) }
                button(class="button small", aria-label=label, on:click=move |_| in_room(RoomEvent::Readmit { id, pupil })) {
                    Text(key=texts::ROOM_READMIT)
                }
            }
        }
    };
    let code = room.with_untracked(|room| t_with(texts::ROOM_CODE, &[("code", &room.code)]));
    view! {
        div(class="room-players") {
            p { (code) }
            ul { Keyed(list=others, view=item, key=|named| (named.0.0, named.1, named.2.clone())) }
            if !removed.with(Vec::is_empty) { h3 { Text(key=texts::ROOM_REMOVED_ONES) } }
            ul { Indexed(list=removed, view=gone) }
        }
    }
}

/// Whether the page's sheet for handing the device on is open.
#[derive(Clone, Copy)]
struct IsHandingOver(Signal<bool>);

/// The sheet outlasts the part of the page whose button opened it.
pub fn provide_hand_over(room: ReadSignal<RoomView>) -> View {
    let open = create_signal(false);
    provide_context(IsHandingOver(open));
    on_cue(move |cue| {
        if matches!(cue, Cue::Done(Done::DeviceHandedOver)) {
            open.set(false);
        }
    });
    let content = move || {
        let others = room.with_untracked(|room| room.you.as_ref().map(|you| you.others.clone()));
        let others = Vec::from_iter(others.into_iter().flatten().map(|name| {
            let (name, shown) = (name.to_string(), name.to_string());
            view! { button(class="button", dir="auto", translate="no", on:click=move |_| in_room(RoomEvent::HandOver(name.clone()))) { (shown) } }
        }));
        let typed = create_signal(String::new());
        view! {
            p { Text(key=texts::ROOM_NOT_YOU_NOTE) }
            div(class="buttons") { (others) }
            Form(action=t(texts::TOGETHER_JOIN), on_submit=move || in_room(RoomEvent::HandOver(typed.get_clone()))) {
                NameField(name="nickname", label=t(texts::NICKNAME), value=typed)
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::ROOM_NOT_YOU), content=content) }
}

/// Nothing for a host, or between friends.
#[component(inline_props)]
pub fn NotYou(room: ReadSignal<RoomView>) -> View {
    let IsHandingOver(open) = use_context();
    let is_pupil = room.with_untracked(|room| !room.is_host && room.settings.has_report());
    view! { if is_pupil { Button(label=t(texts::ROOM_NOT_YOU), on_press=move || open.set(true)) } }
}
