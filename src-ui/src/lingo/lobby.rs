//! Finding an opponent: the queue, a friend's code, or the bot.

use mikla_core::{
    app::{
        lingo::{Event, Seek},
        online::Status,
    },
    lingo::counted,
    online::{Lobby, Profile},
};
use sycamore::prelude::*;

use super::{
    art::Logo,
    chrome::Dialog,
    connection::{Remedy, trouble},
    context::Lingo,
    controls::{Button, DefaultButton, FocusedButton, LinkButton},
    events::send,
    slow::SlowMatches,
    wording::record,
};
use crate::{
    app::{self, online},
    online::status,
    widgets::{messages::toast, qr::Qr},
};

#[component(inline_props)]
pub fn LobbyPage(lobby: ReadSignal<Lobby>) -> View {
    let profile = create_selector(|| online(|online| online.profile.clone()));
    let state = create_selector(move || (lobby.get_clone(), status()));
    let Lingo { view, .. } = use_context();
    let link = create_selector(move || view.with(|view| view.invitation.clone()));
    let slow = create_selector(move || view.with(|view| view.slow_matches.clone()));
    let has_slow = create_selector(move || slow.with(|all| !all.is_empty()));
    view! {
        div(class="w-welcome w-lobby") {
            div(class="w-field w-banner w-wallpaper") {
                match (link.get_clone(), profile.get_clone()) {
                    (Some(link), _) => Qr(link=link),
                    _ if has_slow.get() => SlowMatches(matches=slow),
                    (_, Some(you)) => PlayerCard(title="Tavs profils", name=you.name.clone(), profile=Some(you)),
                    _ => Logo {},
                }
            }
            div(class="w-form") {
                match state.get_clone() {
                    (Lobby::Idle, status) => Choices(status=status),
                    (Lobby::Queued, _) => Queue {},
                    (Lobby::Inviting(code), _) => Invitation(code=code.to_string()),
                }
            }
        }
    }
}

/// A small window about a player. The bot has no `profile`.
#[component(inline_props)]
pub fn PlayerCard(
    title: &'static str,
    name: String,
    #[prop(!optional)] profile: Option<Profile>,
) -> View {
    let facts = profile.map(|profile| (profile.rating, record(&profile)));
    view! {
        div(class="w-window w-card") {
            div(class="w-title") { h2 { (title) } }
            b { (name) }
            if let Some((rating, record)) = facts {
                p { "Reitings: " b(data-rating="") { (rating) } }
                p { (record) }
            } else {
                p { "Datora spēlētājs" }
            }
        }
    }
}

#[component(inline_props)]
fn Choices(status: Status) -> View {
    let (Lingo { view, open, .. }, trouble) = (use_context(), trouble(status));
    let invite_slowly = move || match view.with(|view| view.has_slow_matches) {
        true => send(Event::Seek(Seek::Slow)),
        false => toast("Šis serveris ir par vecu lēnajām spēlēm"),
    };
    view! {
        div(class="w-choices") {
            if let Some(text) = trouble {
                p(role="status") { (text) }
                Remedy(status=status)
            } else {
                Crowd {}
                FocusedButton(label="Meklēt pretinieku", on_press=|| send(Event::Seek(Seek::Ranked)))
                Button(label="Uzaicināt draugu", on_press=|| send(Event::Seek(Seek::Invite)))
                Button(label="Lēnā spēle", on_press=invite_slowly)
                Button(label="Ievadīt kodu…", on_press=move || open.code.set(true))
            }
            BotButton {}
            if trouble.is_none() { Button(label="Profils", on_press=move || open.career.set(true)) }
            Button(label="Atpakaļ", on_press=|| send(Event::ShowLobby(false)))
        }
    }
}

#[component]
fn Crowd() -> View {
    let Lingo { view, .. } = use_context();
    let players = create_selector(move || view.with(|view| view.players_online));
    view! { p(class="w-crowd") { (players.get().map(|players| format!("Tiešsaistē: {}", counted(players, "spēlētājs", "spēlētāji"))).unwrap_or_default()) } }
}

#[component]
fn Queue() -> View {
    view! {
        Waiting(text="Meklēju pretinieku…")
        Crowd {}
        p { "Ar robotu spēlē bez reitinga." }
        NotifyOffer {}
        div(class="w-buttons") { BotButton {} CancelButton {} }
    }
}

#[component(inline_props)]
fn Invitation(code: String) -> View {
    let lasts = use_context::<Lingo>().view.with_untracked(|view| view.has_slow_matches);
    view! {
        p { (if lasts { "Iedod draugam kodu. Tas der nedēļu." } else { "Iedod draugam šo kodu:" }) }
        strong(class="w-input w-code", data-code="") { (code) }
        Waiting(text="Gaidu draugu…")
        NotifyOffer {}
        div(class="w-buttons") {
            Button(label="Kopēt", on_press=|| send(Event::CopyCode))
            Button(label="Saite", on_press=|| send(Event::CopyLink))
            if lasts { Button(label="Vēlāk", on_press=|| send(Event::ShowSlow(None))) }
            CancelButton {}
        }
    }
}

#[component(inline_props)]
fn Waiting(text: &'static str) -> View {
    view! { p(role="status") { (text) } div(class="w-progress", aria-hidden="true") { span {} } }
}

/// A browser notifies only with the player's leave.
#[component]
fn NotifyOffer() -> View {
    let site = create_signal(app::site().filter(|site| (site.may_ask_to_notify)()));
    let ask = move || site.take().into_iter().for_each(|site| (site.ask_to_notify)());
    view! { if site.get().is_some() { p { LinkButton(label="Paziņot, kad spēle sākas", on_press=ask) } } }
}

#[component]
fn BotButton() -> View {
    view! { Button(label="Spēlēt ar robotu", on_press=|| send(Event::Seek(Seek::Bot))) }
}

#[component]
fn CancelButton() -> View {
    view! { FocusedButton(label="Atcelt", on_press=|| send(Event::Cancel)) }
}

#[component(inline_props)]
pub fn CodeDialog(open: Signal<bool>) -> View {
    let code = create_signal(String::new());
    let content = move || {
        code.set(String::new());
        view! {
            label {
                "Drauga kods:"
                input(
                    class="w-input w-code",
                    "autofocus"="",
                    autocomplete="off",
                    autocapitalize="characters",
                    "spellcheck"="false",
                    bind:value=code,
                )
            }
        }
    };
    let join = move || {
        open.set(false);
        send(Event::Seek(Seek::Join(code.get_clone())));
    };
    let buttons = move || {
        view! {
            DefaultButton(label="Labi", on_press=join)
            Button(label="Atcelt", on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title="Spēle ar draugu", content=content, buttons=buttons) }
}
