//! Finding an opponent: the queue, a friend's code, or the bot.

use mikla_core::{
    app::{
        lingo::{Event, Seek},
        online::Status,
    },
    online::{Lobby, Profile},
};

use super::{
    Lingo, art,
    chrome::{self, button, default_button, leading_button},
    connection::{remedy, status, trouble},
    send,
    wording::record,
};
use crate::{app::online, prelude::*, reactive::redraw};

pub fn lobby(lingo: Lingo, lobby: ReadSignal<Lobby>) -> View {
    let page = redraw(
        move || (lobby.get_clone(), status()),
        move |(lobby, status)| match lobby {
            Lobby::Idle => choices(lingo, status),
            Lobby::Queued => queue(),
            Lobby::Inviting(code) => invitation(code.to_string()),
        },
    );
    let profile = redraw(
        || online(|online| online.profile.clone()),
        |profile| {
            profile.map_or_else(art::logo, |you| card("Tavs profils", you.name.clone(), Some(&you)))
        },
    );
    view! {
        div(class="w-welcome w-lobby") {
            div(class="w-field w-banner") { (profile) }
            div(class="w-form") { (page) }
        }
    }
}

/// A small window about a player. The bot has no `profile`.
pub fn card(title: &'static str, name: String, profile: Option<&Profile>) -> View {
    let facts = match profile.map(|profile| (profile.rating, record(profile))) {
        Some((rating, record)) => {
            view! { p { "Reitings: " b(data-rating="") { (rating) } } p { (record) } }
        }
        None => view! { p { "Datora spēlētājs" } },
    };
    view! { div(class="w-window w-card") { div(class="w-title") { h2 { (title) } } b { (name) } (facts) } }
}

fn bot_button() -> View {
    button("Spēlēt ar robotu", || send(Event::Seek(Seek::Bot)))
}

fn choices(lingo: Lingo, status: Status) -> View {
    let online = match trouble(status) {
        Some(text) => view! { p(role="status") { (text) } (remedy(lingo, status)) },
        None => View::from((
            leading_button("Meklēt pretinieku", || send(Event::Seek(Seek::Ranked))),
            button("Uzaicināt draugu", || send(Event::Seek(Seek::Invite))),
            button("Ievadīt kodu…", move || lingo.dialogs.code.set(true)),
        )),
    };
    let back = button("Atpakaļ", || send(Event::ShowLobby(false)));
    view! { div(class="w-choices") { (online) (bot_button()) (back) } }
}

fn waiting(text: &'static str) -> View {
    view! { p(role="status") { (text) } div(class="w-progress", aria-hidden="true") { span() } }
}

fn cancel_button() -> View {
    leading_button("Atcelt", || send(Event::Cancel))
}

fn queue() -> View {
    view! {
        (waiting("Meklēju pretinieku…"))
        p { "Ar robotu spēlē bez reitinga." }
        div(class="w-buttons") { (bot_button()) (cancel_button()) }
    }
}

fn invitation(code: String) -> View {
    let copy =
        (button("Kopēt", || send(Event::CopyCode)), button("Saite", || send(Event::CopyLink)));
    view! {
        p { "Iedod draugam šo kodu:" }
        strong(class="w-input w-code", data-code="") { (code) }
        (waiting("Gaidu draugu…"))
        div(class="w-buttons") { (copy) (cancel_button()) }
    }
}

pub fn code_dialog(open: Signal<bool>) -> View {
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
                    "autocapitalize"="characters",
                    "spellcheck"="false",
                    bind:value=code,
                )
            }
        }
    };
    chrome::dialog(open, "Spēle ar draugu", content, move || {
        let join = move || {
            open.set(false);
            send(Event::Seek(Seek::Join(code.get_clone())));
        };
        View::from((default_button("Labi", join), button("Atcelt", move || open.set(false))))
    })
}
