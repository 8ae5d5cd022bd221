//! The server, as Lingo speaks of it: the question, the privacy page and what is amiss.

use mikla_core::app::{
    lingo::Event as LingoEvent,
    online::{Event, Status},
};

use super::{
    Lingo,
    chrome::{self, button, default_button, ok_button, pane},
    notices::notice,
};
use crate::{
    app::online,
    online::{address, send},
    prelude::*,
    reactive::{each, part, redraw},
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
         pieskārienus un Numble dienas rezultātus. Tas redz tavu IP adresi, bet Miklas serveris \
         to nesaglabā.",
    ),
    (
        "Ja sinhronizē ierīces",
        "Tad serveris glabā arī visas pabeigtās spēles ar gājieniem un laikiem, iesākto dienas \
         Numble, kā arī katras ierīces sistēmu un pēdējā apmeklējuma laiku.",
    ),
    ("Ko redz citi", "Tavu izdomāto vārdu, rezultātus un reitingu. Pretinieks redz arī minējumus."),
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

pub fn status() -> Status {
    online(|online| online.status)
}

/// Why there is no online play just now.
pub fn trouble(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Online => return None,
        Status::NoServer => "Servera adresi var norādīt Miklas iestatījumos.",
        Status::NotAgreed => "Tu spēlē bezsaistē.",
        Status::Connecting => "Savienojas ar serveri…",
        Status::Retrying => "Nav savienojuma. Mēģinu vēlreiz…",
        Status::UpdateRequired => "Miklas un servera versijas atšķiras.",
        Status::Replaced => "Tu spēlē citā logā.",
        Status::Deleting => "Tavi dati gaida dzēšanu.",
    })
}

/// The button that would help, if one would.
pub fn remedy(lingo: Lingo, status: Status) -> View {
    match status {
        Status::NotAgreed => button("Pieslēgties…", move || lingo.dialogs.consent.set(true)),
        Status::UpdateRequired | Status::Replaced => button("Atkārtot", || send(Event::Retry)),
        _ => View::new(),
    }
}

/// Over a game that needs the server, while that is away.
pub fn outage(lingo: Lingo, is_needed: impl Fn() -> bool + 'static) -> View {
    let notice = redraw(
        move || is_needed().then(status),
        move |status| {
            each(status, |status| each(trouble(status), |text| notice(text, remedy(lingo, status))))
        },
    );
    view! { div(role="status") { (notice) } }
}

/// The one question, about the server in Settings or the one that a friend's link names.
pub fn consent_dialog(lingo: Lingo) -> View {
    let open = lingo.dialogs.consent;
    let invited_to = part(lingo.view, |view| view.invited_to.as_ref().map(ToString::to_string));
    create_effect(move || open.set(invited_to.with(Option::is_some)));
    create_effect(on(open, move || {
        if !open.get() && invited_to.with(Option::is_some) {
            super::send(LingoEvent::AnswerInvitation(false));
        }
    }));
    let content = move || {
        let privacy =
            chrome::link("Privātums un noteikumi", move || lingo.dialogs.privacy.set(true));
        let (question, server) = match invited_to.get_clone() {
            Some(server) => ("Saite aicina uz spēli. Vai turpmāk spēlēt serverī ", server),
            None => ("Vai spēlēt tiešsaistē serverī ", address()),
        };
        view! {
            p { (question) b { (server) } "?" }
            p { "Tas saņems tavus Lingo minējumus, Number Bubble pieskārienus un visus Numble dienas rezultātus. Citi redzēs tavu izdomāto vārdu un punktus." }
            p { (privacy) }
        }
    };
    chrome::dialog(open, "Tiešsaiste", content, move || {
        let agree = move || {
            match invited_to.with(Option::is_some) {
                true => super::send(LingoEvent::AnswerInvitation(true)),
                false => send(Event::Agree),
            }
            open.set(false);
        };
        View::from((button("Jā", agree), default_button("Nē", move || open.set(false))))
    })
}

pub fn privacy_dialog(open: Signal<bool>) -> View {
    let text = || each(PRIVACY, |(title, text)| view! { h3 { (title) } p { (text) } });
    chrome::dialog(open, "Privātums", move || pane("Privātums", text()), move || ok_button(open))
}
