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
};

const PRIVACY: [(&str, &str); 7] = [
    (
        "Tavā ierīcē",
        "Miklā nav kontu, reklāmu un izsekošanas. Bez tavas piekrišanas par tevi \
         nekas netiek sūtīts.",
    ),
    (
        "Ko saņem serveris",
        "Nejaušu atslēgu, pēc kuras tevi atpazīst, tavus Lingo minējumus, Number Bubble \
         pieskārienus un Numble dienas rezultātus; ja esi grupā, arī dienas mīklu minējumus. Tas redz tavu IP adresi, bet Miklas serveris \
         to nesaglabā.",
    ),
    (
        "Ja sinhronizē ierīces",
        "Tad serveris glabā arī visas pabeigtās spēles ar gājieniem un laikiem, iesākto dienas \
         Numble, kā arī katras ierīces sistēmu un pēdējā apmeklējuma laiku.",
    ),
    (
        "Ko redz citi",
        "Tavu izdomāto vārdu, rezultātus un reitingu. Pretinieks redz arī minējumus. Grupa redz tavu iesauku un dienas mīklas.",
    ),
    (
        "Kas uztur serveri",
        "Miklas projektam sava servera nav. Datus glabā tas, kurš uztur tavu serveri. Ja adrese \
         sākas ar http://, sūtīto var nolasīt citi tīkla lietotāji.",
    ),
    ("Kā aiziet", "Miklas iestatījumos vari atvienoties un izdzēst savus datus no servera."),
    (
        "Lietošanas noteikumi",
        "Mikla ir brīva programmatūra (MIT licence) bez garantijas. Spēlē godīgi: bez \
         palīgprogrammām un sarunātām spēlēm. Servera uzturētājs drīkst dzēst rezultātus vai \
         slēgt serveri.",
    ),
];

/// Why there is no online play just now.
pub fn trouble(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Online => return None,
        Status::NoServer => "Lai spēlētu ar citiem, sāc savu serveri vai pievienojies cita.",
        Status::Banned => "Servera uzturētājs ir liedzis tev spēlēt.",
        Status::NotAgreed => "Tu spēlē bezsaistē.",
        Status::Connecting => "Savienojas ar serveri…",
        Status::Retrying => "Nav savienojuma. Mēģinu vēlreiz…",
        Status::UpdateRequired => "Atjaunini Miklu: serverim ir cita versija.",
        Status::Replaced => "Tu spēlē citā logā.",
        Status::Deleting | Status::DeletionUnconfirmed => "Tavi dati gaida dzēšanu.",
        Status::UnknownPlayer => "Serveris tevi nepazīst. Mēģinu vēlreiz…",
    })
}

/// The button that would help, if one would.
#[component(inline_props)]
pub fn Remedy(status: Status) -> View {
    let Lingo { open, .. } = use_context();
    view! {
        match status {
            Status::NoServer => Button(label="Spēlēt kopā…", on_press=play_together),
            Status::NotAgreed => Button(label="Pieslēgties…", on_press=move || open.consent.set(true)),
            Status::UpdateRequired | Status::Replaced => {
                Button(label="Atkārtot", on_press=|| send(Event::Retry))
            }
            Status::UnknownPlayer | Status::DeletionUnconfirmed => {
                Button(label="Jauns spēlētājs", on_press=|| send(Event::StartAfresh))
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
            Removal::Deleted => "Tavi dati serverī ir dzēsti. Tu spēlē bezsaistē.",
            Removal::Unlinked => "Šī ierīce ir atsaistīta. Tu spēlē bezsaistē.",
            Removal::Expired => "Serveris dzēsa tavu nelietoto profilu. Tu spēlē bezsaistē.",
        })
    });
    view! {
        div(role="status") {
            if let Some(text) = removed.get() {
                Notice(text=text) {
                    Remedy(status=Status::NotAgreed)
                    Button(label="Labi", on_press=|| send(Event::GoOffline))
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
            Some(server) => ("Saite aicina uz spēli. Vai turpmāk spēlēt serverī ", server),
            None => ("Vai spēlēt tiešsaistē serverī ", address()),
        };
        view! {
            p { (question) b { (server) } "?" }
            p { "Tas saņems tavus Lingo minējumus, Number Bubble pieskārienus un visus Numble dienas rezultātus. Citi redzēs tavu izdomāto vārdu un punktus." }
            p { LinkButton(label="Privātums un noteikumi", on_press=move || others.privacy.set(true)) }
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
            Button(label="Jā", on_press=agree)
            DefaultButton(label="Nē", on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title="Tiešsaiste", content=content, buttons=buttons) }
}

#[component(inline_props)]
pub fn PrivacyDialog(open: Signal<bool>) -> View {
    let content = || view! { Sections(label="Privātums", sections=&PRIVACY) };
    view! { Dialog(open=open, title="Privātums", content=content) }
}
