//! The question about going online, and the state of the connection.

use mikla_core::{
    app::{
        self as core, Route,
        online::{Event, Status},
    },
    online::LeaderboardId,
    texts,
};
use sycamore::prelude::*;

use super::legal::LegalLinks;
use crate::{
    app::{self, online},
    text::{Text, t, t_with},
    widgets::{controls::Button, notices::why_removed},
};

pub fn send(event: Event) {
    app::send(core::Event::Online(event));
}

/// Opens the screen that offers hosting and joining.
pub fn play_together() {
    app::send(core::Event::Open(Route::Together));
}

/// Keeps these leaderboards up to date while the current scope lives.
pub fn watch(leaderboards: impl Fn() -> Vec<LeaderboardId> + 'static) {
    let leaderboards = create_selector(leaderboards);
    create_effect(move || send(Event::Watch(leaderboards.get_clone())));
    on_cleanup(|| send(Event::Watch(Vec::new())));
}

pub fn address() -> String {
    online(|online| online.address.as_ref().map(ToString::to_string).unwrap_or_default())
}

pub fn status() -> Status {
    online(|online| online.status)
}

/// The question, until it is answered; then the connection's state, unless all is well.
/// Where it lies over a game, it `is_brief` about an outage.
#[component(inline_props)]
pub fn ConnectionStatus(#[prop(default)] is_brief: bool) -> View {
    let status = create_selector(status);
    let has_moved = create_selector(|| {
        online(|online| online.is_nearby && !online.is_fixed)
            && app::screen(|screen| screen.route()) != Route::Together
    });
    view! {
        div(role="status") {
            match status.get() {
                Status::Online => {}
                Status::NotAgreed => Consent {},
                Status::NoServer => Way(text=t(texts::ONLINE_NO_SERVER)),
                Status::Retrying if has_moved.get() => Way(text=t(texts::ONLINE_MOVED)),
                Status::Banned => Trouble(text=t(texts::ONLINE_BANNED)),
                Status::Connecting | Status::Retrying if is_brief => Trouble(text=t(texts::ONLINE_AWAY)),
                Status::Connecting => Trouble(text=t(texts::ONLINE_CONNECTING)),
                Status::Retrying => Trouble(text=t(texts::ONLINE_RETRYING)),
                Status::ServerFull => Trouble(text=t(texts::ONLINE_FULL)),
                Status::Crowded => Trouble(text=t(texts::ONLINE_CROWDED)),
                Status::Deleting => Trouble(text=t(texts::ONLINE_DELETING)),
                Status::UpdateRequired => Trouble(text=t(texts::ONLINE_UPDATE), can_retry=true),
                Status::Replaced => Trouble(text=t(texts::ONLINE_REPLACED), can_retry=true),
                Status::UnknownPlayer => Unknown(text=t(texts::ONLINE_UNKNOWN)),
                Status::DeletionUnconfirmed => Unknown(text=t(texts::ONLINE_UNCONFIRMED)),
            }
        }
    }
}

#[component(inline_props)]
fn Trouble(text: &'static str, #[prop(default)] can_retry: bool) -> View {
    view! {
        div(class="online-card") {
            p { (text) }
            if can_retry { Button(label=t(texts::ONLINE_RETRY), on_press=|| send(Event::Retry)) }
        }
    }
}

#[component(inline_props)]
fn Way(text: &'static str) -> View {
    view! {
        div(class="online-card") {
            p { (text) }
            Button(class="button small primary", label=t(texts::HOST_OR_JOIN), on_press=play_together)
        }
    }
}

#[component(inline_props)]
fn Unknown(text: &'static str) -> View {
    view! {
        div(class="online-card") {
            p { (text) }
            Button(label=t(texts::ONLINE_AFRESH), on_press=|| send(Event::StartAfresh))
        }
    }
}

#[component]
fn Consent() -> View {
    let removed = create_selector(|| online(|online| online.removed.map(why_removed)));
    let question = create_selector(|| t_with(texts::ONLINE_QUESTION, &[("server", &address())]));
    view! {
        div(class="online-card", data-personal="") {
            if let Some(why) = removed.get() { p { (why) } }
            strong { (question) }
            p { Text(key=texts::ONLINE_WHAT_IS_SENT) }
            div(class="online-actions") {
                Button(class="button small primary", label=t(texts::ONLINE_AGREE), on_press=|| send(Event::Agree))
                div(class="online-actions") { LegalLinks {} }
            }
        }
    }
}
