//! The link to a game whose friend has yet to come.

use mikla_core::{
    app::together::{self, Event},
    texts,
};
use sycamore::prelude::*;

use crate::{
    online::ConnectionStatus,
    text::{Text, t, t_with},
    together::{events::send, page::Page},
    widgets::{controls::Button, qr::Qr},
};

#[component(inline_props)]
pub fn LinkCard(link: String, code: String) -> View {
    let code = t_with(texts::ROOM_CODE, &[("code", &code)]);
    view! {
        div(class="friend-link") {
            h2 { Text(key=texts::FRIEND_SEND_HEADING) }
            Qr(link=link)
            b { (code) }
            Button(class="button primary", label=t(texts::FRIEND_SEND), on_press=|| send(Event::ShareLink))
        }
    }
}

/// For Lingo's shared board, which opens when the friend has joined.
#[component(inline_props)]
pub fn InvitingPage(page: together::InvitingPage) -> View {
    let together::InvitingPage { code, link } = page;
    view! {
        Page(title=t(texts::FRIEND_PLAY), class="room", on_back=|| send(Event::ShowOverview)) {
            div(class="room-status") { ConnectionStatus {} }
            div(class="show room-scroll race", tabindex="0", role="group", aria-label=t(texts::FRIEND_PLAY)) {
                LinkCard(link=link, code=code.to_string())
                p { Text(key=texts::FRIEND_BOARD_WAITS) }
            }
        }
    }
}
