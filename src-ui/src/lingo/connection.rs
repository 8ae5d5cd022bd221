//! The server, as Lingo speaks of it: the question, the privacy page and what is amiss.

use mikla_core::{
    app::{
        lingo::Event as LingoEvent,
        online::{Event, Status},
    },
    online::Removal,
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::{Dialog, Sections},
    context::Lingo,
    controls::{Button, DefaultButton, LinkButton},
    events,
    notices::Notice,
};
use crate::{
    app::online,
    online::{address, play_together, send, status},
    text::{Text, t},
};

const PRIVACY: [(texts::Text, texts::Text); 8] = [
    (texts::LINGO_PRIVACY_DEVICE, texts::LINGO_PRIVACY_DEVICE_TEXT),
    (texts::LINGO_PRIVACY_SERVER, texts::LINGO_PRIVACY_SERVER_TEXT),
    (texts::LINGO_PRIVACY_SYNC, texts::LINGO_PRIVACY_SYNC_TEXT),
    (texts::PRIVACY_PUSH_TITLE, texts::PRIVACY_PUSH),
    (texts::LINGO_PRIVACY_OTHERS, texts::LINGO_PRIVACY_OTHERS_TEXT),
    (texts::LINGO_PRIVACY_OPERATOR, texts::LINGO_PRIVACY_OPERATOR_TEXT),
    (texts::LINGO_PRIVACY_LEAVE, texts::LINGO_PRIVACY_LEAVE_TEXT),
    (texts::LINGO_TERMS, texts::LINGO_TERMS_TEXT),
];

/// Why there is no online play just now.
pub fn trouble(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Online => return None,
        Status::NoServer => t(texts::LINGO_NO_SERVER),
        Status::Banned => t(texts::LINGO_BANNED),
        Status::NotAgreed => t(texts::LINGO_OFFLINE),
        Status::Connecting => t(texts::LINGO_CONNECTING),
        Status::Retrying => t(texts::LINGO_RETRYING),
        Status::ServerFull => t(texts::ONLINE_FULL),
        Status::Crowded => t(texts::ONLINE_CROWDED),
        Status::UpdateRequired => t(texts::LINGO_UPDATE_REQUIRED),
        Status::Replaced => t(texts::LINGO_REPLACED),
        Status::Deleting | Status::DeletionUnconfirmed => t(texts::LINGO_DELETING),
        Status::UnknownPlayer => t(texts::LINGO_UNKNOWN_PLAYER),
    })
}

/// The button that would help, if one would.
#[component(inline_props)]
pub fn Remedy(status: Status) -> View {
    let Lingo { open, .. } = use_context();
    view! {
        match status {
            Status::NoServer => Button(label=t(texts::LINGO_PLAY_TOGETHER), on_press=play_together),
            Status::NotAgreed => Button(label=t(texts::LINGO_GO_ONLINE), on_press=move || open.consent.set(true)),
            Status::UpdateRequired | Status::Replaced => {
                Button(label=t(texts::LINGO_RETRY), on_press=|| send(Event::Retry))
            }
            Status::UnknownPlayer | Status::DeletionUnconfirmed => {
                Button(label=t(texts::LINGO_NEW_PLAYER), on_press=|| send(Event::StartAfresh))
            }
            _ => {}
        }
    }
}

/// Over a game that needs the server, while that is away; and over any, after a removal.
#[component(inline_props)]
pub fn Outage(is_needed: ReadSignal<bool>) -> View {
    let outage =
        create_selector(move || Some((trouble(status())?, status())).filter(|_| is_needed.get()));
    let removed = create_selector(|| {
        online(|online| online.removed).map(|removal| match removal {
            Removal::Deleted => t(texts::LINGO_REMOVED_DELETED),
            Removal::Unlinked => t(texts::LINGO_REMOVED_UNLINKED),
            Removal::Expired => t(texts::LINGO_REMOVED_EXPIRED),
        })
    });
    view! {
        div(role="status") {
            if let Some(text) = removed.get() {
                Notice(text=text) {
                    Remedy(status=Status::NotAgreed)
                    Button(label=t(texts::LINGO_OK), on_press=|| send(Event::GoOffline))
                }
            }
            if let Some((text, status)) = outage.get() { Notice(text=text) { Remedy(status=status) } }
        }
    }
}

/// The one question, about the server in Settings or the one that a friend's link names.
#[component(inline_props)]
pub fn ConsentDialog(open: Signal<bool>) -> View {
    let Lingo { view, open: others, .. } = use_context();
    let invited_to = create_selector(move || {
        view.with(|view| view.invited_to.as_ref().map(ToString::to_string))
    });
    let mut was_invited = false;
    create_effect(move || {
        let is_invited = invited_to.with(Option::is_some);
        if std::mem::replace(&mut was_invited, is_invited) || is_invited {
            open.set(is_invited);
        }
    });
    create_effect(on(open, move || {
        if !open.get() && invited_to.with(Option::is_some) {
            events::send(LingoEvent::AnswerInvitation(false));
        }
    }));
    let content = move || {
        let (question, server) = match invited_to.get_clone() {
            Some(server) => (t(texts::LINGO_CONSENT_INVITED), server),
            None => (t(texts::LINGO_CONSENT), address()),
        };
        view! {
            p { (question) " " b { (server) } "?" }
            p { Text(key=texts::LINGO_CONSENT_TEXT) }
            p { LinkButton(label=t(texts::LINGO_PRIVACY_AND_TERMS), on_press=move || others.privacy.set(true)) }
        }
    };
    let agree = move || {
        // It closes once that server has answered. Closing it sooner is a no.
        if invited_to.with(Option::is_some) {
            return events::send(LingoEvent::AnswerInvitation(true));
        }
        send(Event::Agree);
        open.set(false);
    };
    let buttons = move || {
        view! {
            Button(label=t(texts::LINGO_YES), on_press=agree)
            DefaultButton(label=t(texts::LINGO_NO), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_ONLINE), content=content, buttons=buttons) }
}

#[component(inline_props)]
pub fn PrivacyDialog(open: Signal<bool>) -> View {
    let content = || view! { Sections(label=t(texts::LINGO_PRIVACY), sections=&PRIVACY) };
    view! { Dialog(open=open, title=t(texts::LINGO_PRIVACY), content=content) }
}
