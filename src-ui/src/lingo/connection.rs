//! The server, as Lingo speaks of it: the question, the privacy page and what is amiss.

use mikla_core::{
    app::{
        lingo::Event as LingoEvent,
        online::{Event, Status},
    },
    online::Removal,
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

const PRIVACY: [(&str, &str); 7] = [
    ("lingo-privacy-device", "lingo-privacy-device-text"),
    ("lingo-privacy-server", "lingo-privacy-server-text"),
    ("lingo-privacy-sync", "lingo-privacy-sync-text"),
    ("lingo-privacy-others", "lingo-privacy-others-text"),
    ("lingo-privacy-operator", "lingo-privacy-operator-text"),
    ("lingo-privacy-leave", "lingo-privacy-leave-text"),
    ("lingo-terms", "lingo-terms-text"),
];

/// Why there is no online play just now.
pub fn trouble(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Online => return None,
        Status::NoServer => t("lingo-no-server"),
        Status::Banned => t("lingo-banned"),
        Status::NotAgreed => t("lingo-offline"),
        Status::Connecting => t("lingo-connecting"),
        Status::Retrying => t("lingo-retrying"),
        Status::ServerFull => t("online-full"),
        Status::Crowded => t("online-crowded"),
        Status::UpdateRequired => t("lingo-update-required"),
        Status::Replaced => t("lingo-replaced"),
        Status::Deleting | Status::DeletionUnconfirmed => t("lingo-deleting"),
        Status::UnknownPlayer => t("lingo-unknown-player"),
    })
}

/// The button that would help, if one would.
#[component(inline_props)]
pub fn Remedy(status: Status) -> View {
    let Lingo { open, .. } = use_context();
    view! {
        match status {
            Status::NoServer => Button(label=t("lingo-play-together"), on_press=play_together),
            Status::NotAgreed => Button(label=t("lingo-go-online"), on_press=move || open.consent.set(true)),
            Status::UpdateRequired | Status::Replaced => {
                Button(label=t("lingo-retry"), on_press=|| send(Event::Retry))
            }
            Status::UnknownPlayer | Status::DeletionUnconfirmed => {
                Button(label=t("lingo-new-player"), on_press=|| send(Event::StartAfresh))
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
            Removal::Deleted => t("lingo-removed-deleted"),
            Removal::Unlinked => t("lingo-removed-unlinked"),
            Removal::Expired => t("lingo-removed-expired"),
        })
    });
    view! {
        div(role="status") {
            if let Some(text) = removed.get() {
                Notice(text=text) {
                    Remedy(status=Status::NotAgreed)
                    Button(label=t("lingo-ok"), on_press=|| send(Event::GoOffline))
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
            Some(server) => (t("lingo-consent-invited"), server),
            None => (t("lingo-consent"), address()),
        };
        view! {
            p { (question) " " b { (server) } "?" }
            p { Text(key="lingo-consent-text") }
            p { LinkButton(label=t("lingo-privacy-and-terms"), on_press=move || others.privacy.set(true)) }
        }
    };
    let agree = move || {
        match invited_to.with(Option::is_some) {
            true => events::send(LingoEvent::AnswerInvitation(true)),
            false => send(Event::Agree),
        }
        open.set(false);
    };
    let buttons = move || {
        view! {
            Button(label=t("lingo-yes"), on_press=agree)
            DefaultButton(label=t("lingo-no"), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=t("lingo-online"), content=content, buttons=buttons) }
}

#[component(inline_props)]
pub fn PrivacyDialog(open: Signal<bool>) -> View {
    let content = || view! { Sections(label=t("lingo-privacy"), sections=&PRIVACY) };
    view! { Dialog(open=open, title=t("lingo-privacy"), content=content) }
}
