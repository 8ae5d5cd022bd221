//! The one question that a link or a QR code leads to.

use mikla_core::{
    app::{
        Cue,
        Event::Open,
        Route,
        online::devices,
        together::{Event, Invitation, Purpose},
    },
    online::together::PartyKind,
    texts,
};
use sycamore::prelude::*;

use super::{
    events::send,
    forms::{Form, NicknameField, use_nickname},
    page::Page,
};
use crate::{
    app::{self, online},
    online::{ConnectionStatus, LegalLinks, status},
    player,
    text::{t, t_with},
    widgets::{
        controls::Button,
        icons::{self, Icon},
        messages::toast,
    },
};

#[component(inline_props)]
pub fn InvitationPage(invitation: Invitation) -> View {
    let Invitation { server, purpose, from, name } = invitation;
    let is_joining = matches!(purpose, Purpose::Join(_));
    let is_board = matches!(&purpose, Purpose::Join(code) if code.kind() == PartyKind::Match);
    let is_linking = matches!(purpose, Purpose::LinkDevice(_));
    let (question, note, answer) = match purpose {
        Purpose::Play => {
            (t(texts::INVITATION_PLAY), t(texts::JOINING_SENDS), t(texts::TOGETHER_JOIN))
        }
        Purpose::Join(code) if code.kind() == PartyKind::Group => {
            (t(texts::INVITATION_GROUP), t(texts::JOINING_GROUP_SENDS), t(texts::TOGETHER_JOIN))
        }
        Purpose::Join(_) => {
            (t(texts::INVITATION_ROOM), t(texts::JOINING_SENDS), t(texts::TOGETHER_JOIN))
        }
        Purpose::LinkDevice(_) => {
            let has_player = untrack(|| online(|online| online.is_registered));
            let note = if has_player {
                t(texts::INVITATION_DEVICE_REPLACES)
            } else {
                t(texts::INVITATION_DEVICE_NOTE)
            };
            (t(texts::INVITATION_DEVICE), note, t(texts::DEVICES_LINK))
        }
    };
    let inviter = from.map_or(t(texts::INVITATION_YOU).into(), |from| {
        t_with(texts::INVITATION_FROM, &[("name", &from)])
    });
    let (nickname, name) = (use_nickname(), name.unwrap_or_default());
    let accept = move || send(Event::Accept { nickname: nickname.get_clone() });
    let is_agreed = create_selector(|| status().is_agreed());
    view! {
        Page(title=t(texts::TOGETHER), class="column invitation", on_back=|| send(Event::Decline)) {
            span(class="emblem") { Icon(path=icons::PEOPLE) }
            hgroup {
                if !is_linking { p(dir="auto", data-personal="") { (inviter) } }
                h2 { (question) }
                p(class="invitation-name", dir="auto", translate="no") { (name) }
            }
            if is_board { p { (t(texts::FRIEND_BOARD_NOTE)) } }
            if is_joining {
                Form(action=answer, on_submit=accept) { NicknameField {} }
                if is_agreed.get() { ConnectionStatus {} }
            } else if is_linking {
                LinkButton(label=answer)
            } else {
                Button(class="button primary", label=answer, on_press=accept)
            }
            WhatIsSent(sentence=note, server=server.to_string())
        }
    }
}

#[component(inline_props)]
pub fn WhatIsSent(sentence: &'static str, server: String) -> View {
    view! {
        p(class="note") { (sentence) }
        div(class="online-actions server-line") { span(data-personal="", translate="no") { (server) } LegalLinks {} }
    }
}

/// The page stays until the device is linked, or says why it is not.
#[component(inline_props)]
fn LinkButton(label: &'static str) -> View {
    let problem = create_signal("");
    app::on_cue(move |cue| match *cue {
        Cue::Devices(devices::Cue::Linked) => {
            toast(t(texts::DEVICES_LINKED));
            app::send(Open(Route::Home));
        }
        Cue::Devices(devices::Cue::Refused(why)) => problem.set(player::refusal(why)),
        _ => {}
    });
    let is_busy = create_selector(|| online(|online| online.devices.is_busy));
    let link = move |_| {
        if !is_busy.get() {
            problem.set("");
            send(Event::Accept { nickname: String::new() });
        }
    };
    view! {
        div(class="form") {
            p(class="problem", role="alert") { (problem) }
            button(class="button primary", aria-busy=is_busy.get().to_string(), on:click=link) { (label) }
        }
    }
}
