//! The room's frame, and which part of it is shown.

use mikla_core::{
    app::together::{self, Event, Farewell, RoomEvent},
    online::together::{Pace, RoomPhase, RoomView},
    texts,
};
use sycamore::prelude::*;

use super::{
    awake::keep_screen_lit,
    controls::{FullScreenButton, MuteButton},
    friends::{RaceEnd, RaceLobby, RivalStrip},
    lobby::{HostLobby, Late, PlayerLobby},
    play::OwnBoard,
    players::{Players, provide_hand_over},
    podium::Podium,
    reveal::Reveal,
    rules::RulesButton,
    settings::HostSettings,
    time::{Countdown, RoundClock},
    wall::Wall,
    wording::{self, is_on_projector},
};
use crate::{
    hooks::Timer,
    online::ConnectionStatus,
    text::{Text, t, t_with},
    together::{
        events::send,
        forms::{Confirm, Question},
        page::Page,
    },
    widgets::{
        controls::{Button, IconButton},
        dialog::Sheet,
        icons::{self, Icon},
        messages::announce,
    },
};

/// The last row turns over before something else takes the board's place.
const LAST_MOVE_MS: u64 = 1_600;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    HostLobby,
    PlayerLobby,
    Countdown,
    Board,
    Wall,
    Late,
    Reveal,
    Podium,
}

/// A part with its round and its pupil, so that each is drawn afresh, even on a phone that slept from
/// one round to the next.
type Shown = (Part, u32, u32);

fn part_of(room: &RoomView) -> Shown {
    let (own, runs_it) = (room.you.as_ref().map(|you| &you.seat), is_on_projector(room));
    let part = match (&room.phase, own.filter(|seat| seat.is_in_round)) {
        (RoomPhase::Lobby, _) if runs_it || own.is_none() => Part::HostLobby,
        (RoomPhase::Lobby, _) => Part::PlayerLobby,
        (RoomPhase::Countdown { .. }, _) => Part::Countdown,
        (RoomPhase::Playing { .. }, Some(seat)) if seat.score.is_none() || !runs_it => Part::Board,
        (RoomPhase::Playing { .. }, _) if runs_it => Part::Wall,
        (RoomPhase::Playing { .. }, _) => Part::Late,
        (RoomPhase::Reveal { .. }, _) => Part::Reveal,
        (RoomPhase::Podium, _) => Part::Podium,
    };
    (part, room.round, own.map_or(0, |seat| seat.pupil))
}

#[component(inline_props)]
pub fn RoomPage(page: ReadSignal<together::RoomPage>) -> View {
    let room = create_selector(move || page.with(|page| page.room.clone()));
    let (shown, question) = (use_part(room), create_signal(None));
    let [players, settings]: [Signal<bool>; 2] = Default::default();
    let hand_over = provide_hand_over(room);
    let title = create_selector(move || {
        room.with(|room| match room.phase {
            RoomPhase::Lobby | RoomPhase::Podium => {
                wording::title(room.title.as_ref(), room.ruleset)
            }
            _ => t_with(texts::ROOM_ROUND, &[("n", &room.round), ("of", &room.rounds)]),
        })
    });
    create_effect(move || announce(title.get_clone()));
    // Beside a clock and its buttons, a phone has no room for words.
    let rounds = room.with_untracked(|room| room.rounds);
    let heading = move || match shown.get() {
        (Part::Board, round, _) => format!("{round}/{rounds}"),
        _ => title.get_clone(),
    };
    let (is_host, pace) = room
        .with_untracked(|room| (room.is_host && room.settings.has_report(), room.settings.pace));
    let (is_live, is_race) = (pace == Pace::Live, room.with_untracked(RoomView::is_race));
    if is_live {
        keep_screen_lit();
    }
    let way_out = match (is_host, is_live) {
        (true, true) => t(texts::ROOM_CLOSE),
        (true, false) => t(texts::HOMEWORK_CLOSE),
        (false, _) => t(texts::ROOM_LEAVE),
    };
    let leave = move || {
        let event = Event::Room(RoomEvent::Leave);
        if shown.get().0 == Part::Podium && !is_host {
            return send(event);
        }
        let text = t(if is_host {
            texts::ROOM_CLOSE_NOTE
        } else if is_race {
            texts::FRIEND_LEAVE_NOTE
        } else {
            texts::ROOM_LEAVE_NOTE
        });
        question.set(Some(Question { title: way_out.into(), text, answer: way_out, event }));
    };
    let give_up = move || {
        let (answer, event) = (t(texts::ROOM_GIVE_UP), Event::Room(RoomEvent::EndRound));
        question.set(Some(Question {
            title: answer.into(),
            text: t(texts::ROOM_GIVE_UP_NOTE),
            answer,
            event,
        }));
    };
    let playing = create_selector(move || {
        room.with(|room| matches!(room.phase, RoomPhase::Playing { .. }).then_some(room.is_timed))
    });
    let actions = view! {
        if playing.get() == Some(true) { RoundClock(room=room) }
        if playing.get().is_some() && !is_live { IconButton(icon=icons::FLAG, label=t(texts::ROOM_GIVE_UP), on_press=give_up) }
        RulesButton(room=room)
        if is_host && is_live { MuteButton {} FullScreenButton {} }
        if is_host {
            IconButton(icon=icons::PEOPLE, label=t(texts::ROOM_PLAYERS), on_press=move || players.set(true))
            IconButton(icon=icons::SETTINGS, label=t(texts::ROOM_SETTINGS), on_press=move || settings.set(true))
        }
        IconButton(icon=icons::CLOSE, label=way_out, on_press=leave)
    };
    let part = View::from_dynamic(on(shown, move || {
        untrack(|| match shown.get().0 {
            Part::HostLobby => view! { HostLobby(page=page, room=room) },
            Part::PlayerLobby if is_race => view! { RaceLobby(page=page, room=room) },
            Part::PlayerLobby => view! { PlayerLobby(room=room) },
            Part::Countdown => view! { Countdown(room=room) },
            Part::Board => view! { if is_race { RivalStrip(page=page) } OwnBoard(page=page) },
            Part::Wall => view! { Wall(room=room) },
            Part::Late => view! { Late(room=room) },
            Part::Reveal => view! { Reveal(page=page, room=room) },
            Part::Podium if is_race => view! { RaceEnd(page=page, room=room) },
            Part::Podium => view! { Podium(room=room) },
        })
    }));
    view! {
        Page(title=heading, class="room", actions=actions, on_back=|| send(Event::ShowOverview)) {
            div(class="room-status") { ConnectionStatus(is_brief=true) }
            (part)
        }
        Sheet(open=players, title=t(texts::ROOM_PLAYERS), content=move || view! { Players(room=room) })
        Sheet(open=settings, title=t(texts::ROOM_SETTINGS), content=move || view! { HostSettings(room=room) })
        (hand_over)
        Confirm(question=question)
    }
}

fn use_part(room: ReadSignal<RoomView>) -> ReadSignal<Shown> {
    let due = create_selector(move || room.with(part_of));
    let (shown, timer) = (create_signal(due.get_untracked()), Timer::new());
    create_effect(move || match (shown.get_untracked(), due.get()) {
        ((Part::Board, ..), (Part::Wall | Part::Reveal, ..)) => {
            timer.set(LAST_MOVE_MS, move || shown.set(due.get_untracked()))
        }
        (_, due) => shown.set(due),
    });
    create_selector(move || shown.get())
}

#[component(inline_props)]
pub fn FarewellPage(why: Farewell) -> View {
    let (icon, heading, note) = match why {
        Farewell::Closed => (icons::TROPHY, texts::ROOM_THANKS, texts::ROOM_THANKS_NOTE),
        Farewell::Removed => (icons::PERSON, texts::ROOM_REMOVED, texts::ROOM_REMOVED_NOTE),
    };
    announce(t(heading).into());
    view! {
        Page(title=t(texts::TOGETHER), class="room", on_back=|| send(Event::ShowOverview)) {
            div(class="show room-poster") {
                span(class="emblem") { Icon(path=icon) }
                h2 { Text(key=heading) }
                p { Text(key=note) }
                Button(class="button primary", label=t(texts::CLOSE), on_press=|| send(Event::ShowOverview))
            }
        }
    }
}
