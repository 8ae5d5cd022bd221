//! The room's frame, and which part of it is shown.

use mikla_core::{
    app::together::{self, Event, RoomEvent},
    online::together::{RoomPhase, RoomView, SeatView},
    texts,
};
use sycamore::prelude::*;

use super::{
    lobby::Lobby,
    play::OwnBoard,
    rules::RulesButton,
    standings::{Podium, Reveal},
    wall::Wall,
};
use crate::{
    clock,
    hooks::Timer,
    online::ConnectionStatus,
    text::{Text, minutes, t, t_with},
    together::{
        events::send,
        forms::{Confirm, Question},
        page::Page,
    },
    widgets::{controls::IconButton, dialog::Sheet, icons, messages::announce},
};

/// The last row turns over before something else takes the board's place.
const LAST_MOVE_MS: u64 = 1_600;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Lobby,
    Countdown,
    /// With the round, so that each is drawn afresh, even on a phone that slept from one to the next.
    Board(u32),
    Wall,
    Late,
    Reveal(u32),
    Podium,
}

impl Part {
    fn of(room: &RoomView) -> Self {
        let seat = room.you.as_ref().map(|you| &you.seat).filter(|seat| seat.is_in_round);
        match (&room.phase, seat) {
            (RoomPhase::Lobby, _) => Self::Lobby,
            (RoomPhase::Countdown { .. }, _) => Self::Countdown,
            (RoomPhase::Playing { .. }, Some(seat)) if seat.score.is_none() || !room.is_host => {
                Self::Board(room.round)
            }
            (RoomPhase::Playing { .. }, _) if room.is_host => Self::Wall,
            (RoomPhase::Playing { .. }, _) => Self::Late,
            (RoomPhase::Reveal { .. }, _) => Self::Reveal(room.round),
            (RoomPhase::Podium, _) => Self::Podium,
        }
    }
}

#[component(inline_props)]
pub fn RoomPage(page: ReadSignal<together::RoomPage>) -> View {
    let room = create_selector(move || page.with(|page| page.room.clone()));
    let (part, question, players) = (use_part(room), create_signal(None), create_signal(false));
    let title = create_selector(move || {
        room.with(|room| match room.phase {
            RoomPhase::Lobby | RoomPhase::Podium if room.is_sprint => {
                format!("Numble {}", t(texts::SPRINT))
            }
            RoomPhase::Lobby | RoomPhase::Podium => room.ruleset.name(),
            _ => t_with(texts::ROOM_ROUND, &[("n", &room.round), ("of", &room.rounds)]),
        })
    });
    create_effect(move || announce(title.get_clone()));
    let is_host = room.with_untracked(|room| room.is_host);
    let leave = move || {
        let event = Event::Room(RoomEvent::Leave);
        let (text, answer) = match is_host {
            _ if part.get() == Part::Podium && !is_host => return send(event),
            true => (t(texts::ROOM_CLOSE_NOTE), t(texts::ROOM_CLOSE)),
            false => (t(texts::ROOM_LEAVE_NOTE), t(texts::ROOM_LEAVE)),
        };
        question.set(Some(Question { title: answer.into(), text, answer, event }));
    };
    let seconds = use_seconds_left(room);
    let is_timed =
        create_selector(move || room.with(|room| matches!(room.phase, RoomPhase::Playing { .. })));
    let actions = view! {
        if is_timed.get() {
            b(class=if seconds.get() <= 10 { "room-clock hurry" } else { "room-clock" }, role="timer", aria-label=t(texts::BUBBLE_TIME_LEFT)) {
                (move || minutes(seconds.get()))
            }
        }
        RulesButton(room=room)
        if is_host { IconButton(icon=icons::PEOPLE, label=t(texts::ROOM_PLAYERS), on_press=move || players.set(true)) }
        IconButton(icon=icons::CLOSE, label=if is_host { t(texts::ROOM_CLOSE) } else { t(texts::ROOM_LEAVE) }, on_press=leave)
    };
    view! {
        Page(title=move || title.get_clone(), class="room", actions=actions, on_back=|| send(Event::ShowOverview)) {
            ConnectionStatus {}
            match part.get() {
                Part::Lobby => Lobby(page=page),
                Part::Countdown => Countdown(seconds=seconds),
                Part::Board(_) => OwnBoard(page=page),
                Part::Wall => Wall(room=room),
                Part::Late => div(class="room-poster") { h2 { Text(key=texts::ROOM_LATE) } },
                Part::Reveal(_) => Reveal(room=room),
                Part::Podium => Podium(room=room),
            }
        }
        Sheet(open=players, title=t(texts::ROOM_PLAYERS), content=move || view! { Players(room=room, question=question) })
        Confirm(question=question)
    }
}

fn use_part(room: ReadSignal<RoomView>) -> ReadSignal<Part> {
    let due = create_selector(move || room.with(Part::of));
    let (shown, timer) = (create_signal(due.get_untracked()), Timer::new());
    create_effect(move || match (shown.get_untracked(), due.get()) {
        (Part::Board(..), Part::Wall | Part::Reveal(_)) => {
            timer.set(LAST_MOVE_MS, move || shown.set(due.get_untracked()))
        }
        (_, due) => shown.set(due),
    });
    create_selector(move || shown.get())
}

fn use_seconds_left(room: ReadSignal<RoomView>) -> ReadSignal<u64> {
    let deadline_ms = create_selector(move || {
        room.with(|room| match room.phase {
            RoomPhase::Countdown { deadline_ms } | RoomPhase::Playing { deadline_ms, .. } => {
                deadline_ms
            }
            _ => 0,
        })
    });
    clock::seconds_left(move || deadline_ms.get().saturating_sub(clock::steady_ms()))
}

#[component(inline_props)]
fn Countdown(seconds: ReadSignal<u64>) -> View {
    let count = create_selector(move || seconds.get().max(1));
    view! {
        div(class="room-poster") {
            match count.get() { count => b(class="room-count") { (count) } }
            h2 { Text(key=texts::ROOM_READY) }
        }
    }
}

#[component(inline_props)]
fn Players(room: ReadSignal<RoomView>, question: Signal<Option<Question>>) -> View {
    let others = create_selector(move || {
        room.with(|room| {
            let is_other =
                |seat: &&SeatView| room.you.as_ref().is_none_or(|you| you.seat.id != seat.id);
            Vec::from_iter(
                room.seats.iter().filter(is_other).map(|seat| (seat.id, seat.nickname.to_string())),
            )
        })
    });
    let item = move |(id, nickname): (_, String)| {
        let (label, event) =
            (format!("{}: {nickname}", t(texts::REMOVE)), Event::Room(RoomEvent::Remove(id)));
        let asked = Question {
            title: nickname.clone(),
            text: t(texts::ROOM_REMOVE_NOTE),
            answer: t(texts::REMOVE),
            event,
        };
        view! {
            li(class="setting") {
                bdi(translate="no") { (nickname) }
                button(class="button small", aria-label=label, on:click=move |_| question.set(Some(asked.clone()))) {
                    Text(key=texts::REMOVE)
                }
            }
        }
    };
    let code = room.with_untracked(|room| t_with(texts::ROOM_CODE, &[("code", &room.code)]));
    view! { p { (code) } ul { Indexed(list=others, view=item) } }
}
