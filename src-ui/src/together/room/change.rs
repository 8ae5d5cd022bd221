//! The question before another room takes the place of the player's own.

use mikla_core::{
    app::together::{AtStake, Event},
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::t,
    together::events::send,
    widgets::{controls::Button, dialog::Sheet},
};

#[component(inline_props)]
pub fn ChangeRoom(at_stake: ReadSignal<Option<AtStake>>) -> View {
    let open = create_signal(false);
    create_effect(move || open.set(at_stake.get().is_some()));
    // However it is closed, the answer is no.
    create_effect(on(open, move || {
        if !open.get() && at_stake.get_untracked().is_some() {
            send(Event::ChangeRoom(false));
        }
    }));
    let content = move || {
        let (text, answer) = match at_stake.get_untracked() {
            Some(AtStake::Room) => (t(texts::ROOM_CHANGE_HOST), t(texts::ROOM_CHANGE_CLOSE)),
            Some(AtStake::Game) => (t(texts::ROOM_CHANGE_GAME), t(texts::ROOM_ANOTHER)),
            _ => (t(texts::ROOM_CHANGE_PLAYER), t(texts::ROOM_CHANGE_LEAVE)),
        };
        view! {
            p { (text) }
            div(class="buttons") {
                Button(class="button danger", label=answer, on_press=|| send(Event::ChangeRoom(true)))
                Button(class="button", label=t(texts::ROOM_CHANGE_STAY), on_press=move || open.set(false))
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::INVITATION_ROOM), content=content) }
}
