//! The one question that a link or a QR code leads to.

use mikla_core::app::together::{Event, Invitation, Purpose};
use sycamore::prelude::*;

use super::{events::send, page::Page};
use crate::{
    app::online,
    online::LegalLinks,
    text::{t, t_with},
    widgets::{
        controls::Button,
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn InvitationPage(invitation: Invitation) -> View {
    let Invitation { server, purpose } = invitation;
    let (question, note, answer) = match purpose {
        Purpose::Play => (t("invitation-play"), t("online-what-is-sent"), t("online-agree")),
        Purpose::LinkDevice(_) => {
            let has_player = online(|online| online.is_registered);
            let note = if has_player {
                t("invitation-device-replaces")
            } else {
                t("invitation-device-note")
            };
            (t("invitation-device"), note, t("devices-link"))
        }
    };
    let server = t_with("invitation-server", &[("server", &server)]);
    view! {
        Page(title=t("together"), class="column invitation", on_back=|| send(Event::Decline)) {
            span(class="emblem") { Icon(path=icons::PEOPLE) }
            h2 { (question) }
            Button(class="button primary", label=answer, on_press=|| send(Event::Accept))
            p(class="note") { (server) " " (note) }
            div(class="online-actions") { LegalLinks {} }
        }
    }
}
