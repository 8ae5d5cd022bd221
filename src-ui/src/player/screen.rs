use mikla_core::{
    app::online::{Event, Status},
    texts,
};
use sycamore::prelude::*;

use super::devices::Devices;
use crate::{
    app::online,
    online::{ConnectionStatus, send, status},
    text::{Text, t, t_with},
    widgets::{
        controls::Way,
        dialog::Sheet,
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn PlayerDialog(open: Signal<bool>) -> View {
    view! { Sheet(open=open, title=t(texts::PLAYER), content=Player) }
}

/// The way there from Settings.
#[component]
pub fn PlayerRow() -> View {
    let open = create_signal(false);
    view! {
        Way(icon=icons::PERSON, name=t(texts::PLAYER), note=t(texts::PLAYER_NOTE), on_press=move || open.set(true))
        PlayerDialog(open=open)
    }
}

#[component]
fn Player() -> View {
    view! {
        Name {}
        ConnectionStatus {}
        Devices {}
    }
}

#[component]
fn Name() -> View {
    let name = create_selector(|| online(|online| online.name.clone()));
    if untrack(|| online(|online| online.name.is_none() && !online.is_registered)) {
        send(Event::DrawName);
    }
    let rating = create_selector(|| {
        let rating = online(|online| Some(online.profile.as_ref()?.rating));
        rating.map_or(t(texts::PLAYER_NAME_NOTE).into(), |n| {
            t_with(texts::PLAYER_RATING, &[("n", &n)])
        })
    });
    let is_fixed = move || online(|online| online.is_registered) && status() != Status::Online;
    view! {
        div(class="player") {
            span(class="player-face") { Icon(path=icons::PERSON) }
            p {
                strong(role="status", translate="no") { (name.get_clone().unwrap_or_default()) }
                small { (rating) }
            }
            button(class="button small", data-repeats="", disabled=is_fixed, on:click=|_| send(Event::DrawName)) {
                Text(key=texts::PLAYER_DRAW)
            }
        }
    }
}
