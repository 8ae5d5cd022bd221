//! What a race shows in place of a class's lobby, standings and podium: the two, side by side.

use std::cmp::Ordering;

use mikla_core::{
    app::together::{Event, FriendEvent, RoomEvent, RoomPage},
    online::together::{Attempt, FriendAction, Reaction, RoomView, SeatView},
    puzzle::{Ruleset, Score},
    texts,
};
use sycamore::prelude::*;

use super::link::LinkCard;
use crate::{
    reminder::TurnsOffer,
    text::{Text, number, t, t_with},
    together::{
        events::{in_room, send},
        room::{podium::Confetti, rules::RulesCard},
        squares::Squares,
    },
    widgets::{
        controls::Button,
        friends::{phrase, score},
    },
};

#[component(inline_props)]
pub fn RaceLobby(page: ReadSignal<RoomPage>, room: ReadSignal<RoomView>) -> View {
    let has_rival = create_selector(move || room.with(|room| room.rival().is_some()));
    let start = || in_room(RoomEvent::Next);
    view! {
        div(class="show room-scroll race", tabindex="0", role="group", aria-label=t(texts::FRIEND_PLAY)) {
            if has_rival.get() { Faceoff(page=page, rounds=1..2) Reactions(page=page) } else { RaceLink(page=page) }
            p { Text(key=texts::FRIEND_RACE_NOTE) }
            RulesCard(room=room)
        }
        div(class="room-bar") {
            if has_rival.get() {
                Button(class="button primary", label=t(texts::ROOM_START), on_press=start)
            } else {
                Button(class="button", label=t(texts::FRIEND_PLAY_FIRST), on_press=start)
            }
        }
    }
}

/// Over the player's board: the friend's colours in the same round.
#[component(inline_props)]
pub fn RivalStrip(page: ReadSignal<RoomPage>) -> View {
    let rival = create_selector(move || {
        page.with(|RoomPage { room, .. }| {
            let rival = room.rival()?;
            Some((rival.nickname.to_string(), Progress::of(rival, room.round, room)))
        })
    });
    let said = create_selector(move || page.with(|page| page.friend.as_ref()?.said));
    view! {
        div(class="rival-strip") {
            if let Some((name, progress)) = rival.get_clone() { bdi(translate="no") { (name) } Shown(progress=progress) }
            span(role="status") { if let Some(said) = said.get() { q(class="said") { (phrase(said)) } } }
        }
    }
}

/// After a round.
#[component(inline_props)]
pub fn RoundFaceoff(page: ReadSignal<RoomPage>) -> View {
    let round = page.with_untracked(|page| page.room.round);
    view! { div(class="race") { Faceoff(page=page, rounds=round..round + 1) Reactions(page=page) } }
}

#[component(inline_props)]
pub fn RaceEnd(page: ReadSignal<RoomPage>, room: ReadSignal<RoomView>) -> View {
    let rounds = room.with_untracked(|room| room.rounds);
    let result = create_selector(move || {
        room.with(|room| {
            let (own, rival) = (&room.you.as_ref()?.seat, room.rival()?);
            let result = (rival.finished == rounds).then(|| own.points.cmp(&rival.points));
            Some((rival.nickname.to_string(), result))
        })
    });
    let heading = move || match result.get_clone() {
        None => String::new(),
        Some((_, Some(Ordering::Greater))) => t(texts::LINGO_WON).into(),
        Some((_, Some(Ordering::Equal))) => t(texts::LINGO_DRAWN).into(),
        Some((name, Some(Ordering::Less))) => t_with(texts::FRIEND_WINS, &[("name", &name)]),
        Some((name, None)) => t_with(texts::FRIEND_WAITING, &[("name", &name)]),
    };
    let is_alone = create_selector(move || result.with(Option::is_none));
    let outcome = create_selector(move || result.with(|it| it.as_ref()?.1));
    let is_offered = create_selector(move || room.with(|room| room.next.is_some()));
    let again = move || {
        t(if is_offered.get() { texts::FRIEND_ACCEPT_REMATCH } else { texts::LINGO_REMATCH })
    };
    view! {
        div(class="show room-scroll race", tabindex="0", role="group", aria-label=t(texts::ROOM_STANDINGS)) {
            if is_alone.get() { RaceLink(page=page) } else { h2(aria-live="polite", dir="auto") { (heading) } }
            if outcome.get() == Some(Ordering::Greater) { Confetti {} }
            Faceoff(page=page, rounds=1..rounds + 1)
            TurnsOffer {}
            Reactions(page=page)
        }
        div(class="room-bar") {
            if outcome.get().is_some() {
                Button(class="button", label=t(texts::LINGO_FINISH), on_press=|| in_room(RoomEvent::Leave))
                button(class="button primary", on:click=|_| in_room(RoomEvent::Rematch)) { (again) }
            } else {
                Button(class="button", label=t(texts::LINGO_LATER), on_press=|| send(Event::ShowOverview))
            }
        }
    }
}

#[component(inline_props)]
fn RaceLink(page: ReadSignal<RoomPage>) -> View {
    let (link, code) = page.with_untracked(|page| (page.link.clone(), page.room.code.to_string()));
    view! { LinkCard(link=link, code=code) }
}

/// A column for each of the two, with their points and these rounds.
#[component(inline_props)]
fn Faceoff(page: ReadSignal<RoomPage>, rounds: std::ops::Range<u32>) -> View {
    let columns = create_selector(move || {
        page.with(|RoomPage { room, friend, .. }| {
            let column = |seat: &SeatView, said| {
                let rounds = rounds.clone().map(|round| Progress::of(seat, round, room));
                (seat.nickname.to_string(), seat.points, said, Vec::from_iter(rounds))
            };
            let own = room
                .you
                .as_ref()
                .map(|you| column(&you.seat, friend.as_ref().and_then(|it| it.told)));
            let rival =
                room.rival().map(|seat| column(seat, friend.as_ref().and_then(|it| it.said)));
            Vec::from_iter(own.into_iter().chain(rival))
        })
    });
    let column = |(name, points, said, rounds): (String, u32, Option<Reaction>, Vec<Progress>)| {
        let points = number(points);
        let rounds = Vec::from_iter(rounds.into_iter().map(|it| view! { Shown(progress=it) }));
        let said = said.map(|said| view! { q(class="said") { (phrase(said)) } });
        view! { li { span(class="speech") { (said) } bdi(translate="no") { (name) } b { (points) } (rounds) } }
    };
    let all_time = create_selector(move || {
        page.with(|page| {
            page.friend.as_ref().filter(|it| it.wins + it.losses + it.draws > 0).map(score)
        })
    });
    view! {
        ul(class="faceoff", aria-live="polite") { Indexed(list=columns, view=column) }
        if let Some(score) = all_time.get_clone() { p(class="note") { (score) } }
    }
}

#[component(inline_props)]
fn Reactions(page: ReadSignal<RoomPage>) -> View {
    let friendship =
        create_selector(move || page.with(|page| Some(page.friend.as_ref()?.friendship)));
    let buttons = |id| {
        Vec::from_iter(Reaction::ALL.map(|reaction| {
            let say =
                move || send(Event::Friend(FriendEvent::Act(id, FriendAction::React(reaction))));
            view! { Button(class="button", label=phrase(reaction), on_press=say) }
        }))
    };
    view! {
        if let Some(id) = friendship.get() {
            div(class="reactions", role="group", aria-label=t(texts::FRIEND_SAY)) { (buttons(id)) }
        }
    }
}

/// How far one of the two is in one round.
#[derive(Clone, PartialEq)]
struct Progress {
    attempt: Option<Attempt>,
    /// For a grid and a sprint, which have no colours to keep.
    figure: Option<String>,
}

impl Progress {
    fn of(seat: &SeatView, round: u32, room: &RoomView) -> Self {
        let attempt = seat.attempts.iter().find(|it| it.round == round).cloned();
        let figure = attempt.as_ref().and_then(|attempt| match (room.ruleset, attempt.score) {
            _ if room.is_sprint => Some(t_with(texts::SPRINT_SO_FAR, &[("n", &seat.popped)])),
            (Ruleset::Bubble(level), None) => Some(format!("{}/{}", seat.popped, level.numbers())),
            (Ruleset::Bubble(_), Some(Score::Time { ms })) => Some(crate::text::seconds(ms)),
            (Ruleset::Bubble(_), _) => Some(t(texts::ROOM_MISSED).into()),
            _ => None,
        });
        Self { attempt, figure }
    }
}

#[component(inline_props)]
fn Shown(progress: Progress) -> View {
    let content = match (progress.figure, progress.attempt) {
        (Some(figure), _) => view! { (figure) },
        (None, Some(attempt)) if !attempt.marks.is_empty() => view! { Squares(rows=attempt.marks) },
        (None, Some(_)) => view! { Text(key=texts::ROOM_MISSED) },
        (None, None) => view! { "…" },
    };
    view! { span(class="race-round") { (content) } }
}
