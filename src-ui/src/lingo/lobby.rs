//! Finding an opponent: the queue, a friend's code, or the bot.

use mikla_core::{
    app::{
        lingo::{Event, Seek},
        online::Status,
    },
    online::{Lobby, Profile},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::Logo,
    chrome::Dialog,
    connection::{Remedy, trouble},
    context::Lingo,
    controls::{Button, DefaultButton, FocusedButton, LargeField, LinkButton},
    events::send,
    slow::{SlowMatches, notify_of_matches},
    wording::record,
};
use crate::{
    app,
    online::status,
    text::{Text, t, t_count_with},
    widgets::qr::Qr,
};

#[component(inline_props)]
pub fn LobbyPage(lobby: ReadSignal<Lobby>) -> View {
    let Lingo { view, .. } = use_context();
    let profile = create_selector(move || view.with(|view| view.profile.clone()));
    let state = create_selector(move || (lobby.get_clone(), status()));
    let link = create_selector(move || view.with(|view| view.invitation.clone()));
    let slow = create_selector(move || view.with(|view| view.slow_matches.clone()));
    let has_slow = create_selector(move || slow.with(|all| !all.is_empty()));
    view! {
        div(class="w-welcome w-lobby") {
            div(class="w-field w-banner w-wallpaper") {
                match (link.get_clone(), profile.get_clone()) {
                    (Some(link), _) => Qr(link=link),
                    _ if has_slow.get() => SlowMatches(matches=slow),
                    (_, Some(you)) => PlayerCard(title=t(texts::LINGO_YOUR_PROFILE), name=you.name.clone(), profile=Some(you)),
                    _ => Logo {},
                }
            }
            div(class="w-form") {
                match state.get_clone() {
                    (Lobby::Idle, status) => Choices(status=status),
                    (Lobby::Queued(_), _) => Queue {},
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
                p { Text(key=texts::LINGO_RATING_LABEL) " " b(data-rating="") { (rating) } }
                p { (record) }
            } else {
                p { Text(key=texts::LINGO_COMPUTER_PLAYER) }
            }
        }
    }
}

#[component(inline_props)]
fn Choices(status: Status) -> View {
    let (Lingo { open, .. }, trouble) = (use_context(), trouble(status));
    view! {
        div(class="w-choices") {
            if let Some(text) = trouble {
                p(role="status") { (text) }
                Remedy(status=status)
            } else {
                Crowd {}
                FocusedButton(label=t(texts::LINGO_FIND_OPPONENT), on_press=|| send(Event::Seek(Seek::Ranked)))
                Button(label=t(texts::LINGO_INVITE), on_press=|| send(Event::Seek(Seek::Invite)))
                Button(label=t(texts::LINGO_SLOW), on_press=|| send(Event::Seek(Seek::Slow)))
                Button(label=t(texts::LINGO_ENTER_CODE), on_press=move || open.code.set(true))
            }
            BotButton {}
            if trouble.is_none() { Button(label=t(texts::LINGO_PROFILE), on_press=move || open.career.set(true)) }
            Button(label=t(texts::LINGO_BACK), on_press=|| send(Event::ShowLobby(false)))
        }
    }
}

#[component]
fn Crowd() -> View {
    let Lingo { view, .. } = use_context();
    let text = create_selector(move || {
        let words = app::words().name();
        let players = view.with(|view| view.players_online);
        players
            .map(|n| t_count_with(texts::LINGO_CROWD, n, &[("words", &words)]))
            .unwrap_or_default()
    });
    view! { p(class="w-crowd") { (text) } }
}

#[component]
fn Queue() -> View {
    view! {
        Waiting(text=t(texts::LINGO_SEARCHING))
        Crowd {}
        p { Text(key=texts::LINGO_BOT_UNRATED) }
        NotifyOffer {}
        div(class="w-buttons") { BotButton {} CancelButton {} }
    }
}

#[component(inline_props)]
fn Invitation(code: String) -> View {
    view! {
        p { Text(key=texts::LINGO_GIVE_LASTING_CODE) }
        strong(class="w-input w-code", data-code="") { (code) }
        Waiting(text=t(texts::LINGO_WAITING_FOR_FRIEND))
        NotifyOffer {}
        div(class="w-buttons") {
            Button(label=t(texts::LINGO_COPY), on_press=|| send(Event::CopyCode))
            Button(label=t(texts::LINGO_LINK), on_press=|| send(Event::CopyLink))
            Button(label=t(texts::LINGO_LATER), on_press=|| send(Event::ShowSlow(None)))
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
    let is_asking = create_selector(|| app::reminder().asks_about_matches);
    view! { if is_asking.get() { p { LinkButton(label=t(texts::LINGO_NOTIFY), on_press=|| notify_of_matches(true)) } } }
}

#[component]
fn BotButton() -> View {
    let Lingo { view, .. } = use_context();
    let has_paused = view.with_untracked(|view| view.has_paused_bot);
    let label = if has_paused { t(texts::LINGO_RESUME_BOT) } else { t(texts::LINGO_PLAY_BOT) };
    view! { Button(label=label, on_press=|| send(Event::Seek(Seek::Bot))) }
}

#[component]
fn CancelButton() -> View {
    view! { FocusedButton(label=t(texts::LINGO_CANCEL), on_press=|| send(Event::Cancel)) }
}

#[component(inline_props)]
pub fn CodeDialog(open: Signal<bool>) -> View {
    let code = create_signal(String::new());
    let content = move || {
        code.set(String::new());
        view! { LargeField(label=t(texts::LINGO_FRIENDS_CODE), value=code) }
    };
    let join = move || {
        open.set(false);
        send(Event::Seek(Seek::Join(code.get_clone())));
    };
    let buttons = move || {
        view! {
            DefaultButton(label=t(texts::LINGO_OK), on_press=join)
            Button(label=t(texts::LINGO_CANCEL), on_press=move || open.set(false))
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_FRIEND_GAME), content=content, buttons=buttons) }
}
