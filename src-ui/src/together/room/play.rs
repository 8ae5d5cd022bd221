//! The player's own board in a round.  Each game draws its own.

use mikla_core::{
    app::{
        self as core, bubble, lingo, numble,
        together::{self, Cue, RoomEvent},
    },
    online::together::{EndedBoard, RoomPhase},
    puzzle::{Ruleset, Score},
    texts,
};
use sycamore::prelude::*;

use crate::{
    app, clock,
    guessing::wording::printed,
    text::{Text, t, t_with},
    together::events::{in_room, on_cue},
    widgets::{
        controls::Button,
        icons::{self, Icon},
        messages::{announce, toast},
        show_let::ShowLet,
    },
};

#[component(inline_props)]
pub fn OwnBoard(page: ReadSignal<together::RoomPage>) -> View {
    let you = move || page.with(|page| page.room.you.clone());
    let result =
        create_selector(move || you().and_then(|you| Some((you.seat.score?, you.seat.gained))));
    let is_playing = move || page.with(|page| matches!(page.room.phase, RoomPhase::Playing { .. }));
    let is_paused =
        create_selector(move || is_playing() && page.with(|page| page.room.paused_ms.is_some()));
    let is_open = create_selector(move || is_playing() && result.get().is_none());
    let clue = page.with_untracked(|page| page.room.clue.clone());
    let clue = clue.map(|clue| view! { p(class="room-clue", dir="auto") { (clue) } });
    let rows = create_selector(move || you().map(|you| you.boards.concat()).unwrap_or_default());
    let waiting = create_selector(move || page.with(|page| page.waiting.clone()));
    let ruleset = page.with_untracked(|page| page.room.ruleset);
    on_cue(move |cue| as_the_games_own(cue, ruleset).into_iter().for_each(app::replay));

    on_cue(|cue| {
        if let Cue::SprintStep(EndedBoard { answer, is_solved, .. }) = cue {
            toast(t_with(
                if is_solved { texts::SPRINT_STEP } else { texts::ANSWER_WAS },
                &[("answer", &printed(&answer))],
            ));
        }
    });
    let solved = create_selector(move || {
        t_with(texts::SPRINT_SO_FAR, &[("n", &you().map_or(0, |you| you.seat.popped))])
    });
    let is_sprint = page.with_untracked(|page| page.room.is_sprint);

    let board = match ruleset {
        Ruleset::Numble(_) => view! {
            ShowLet(
                value=move || page.with(|page| page.equation.clone()),
                view=|board| view! { crate::numble::RoomBoard(board=board, send=|key| in_room(RoomEvent::Key(key))) },
            )
        },
        Ruleset::Lingo(language, length) => {
            let guess = |text| in_room(RoomEvent::Word(text));
            let keep = |letters| in_room(RoomEvent::Typing(letters));
            let typed = page.with_untracked(|page| page.typed.clone());
            let hints = create_selector(move || page.with(|page| page.hints.clone()));
            view! {
                crate::lingo::RoomBoard(language=language, length=length, rows=rows, hints=hints, waiting=waiting, is_open=is_open, typed=typed, on_typed=keep, on_guess=guess)
            }
        }
        Ruleset::Bubble(level) => {
            let cells =
                create_selector(move || page.with(|page| (page.cells.clone(), page.next_number)));
            view! { crate::bubble::RoomGrid(level=level, cells=cells, is_open=is_open, on_tap=tap) }
        }
    };
    let verdict = result.map(|result| match result {
        None => String::new(),
        Some((Score::Lost, _)) => t(texts::ROOM_MISSED).into(),
        Some((_, gained)) => t_with(texts::ROOM_SOLVED, &[("n", gained)]),
    });
    create_effect(move || {
        Some(verdict.get_clone())
            .filter(|verdict| !verdict.is_empty())
            .into_iter()
            .for_each(announce);
    });
    view! {
        div(class="own-board") {
            (clue)
            if is_sprint {
                div(class="room-sprint") { b { (solved) } Button(label=t(texts::SPRINT_SKIP), on_press=|| in_room(RoomEvent::Skip)) }
            }
            (board)
            if is_paused.get() { div(class="room-paused", role="status") { Icon(path=icons::PAUSE) h2 { Text(key=texts::BUBBLE_PAUSED) } } }
            if result.get().is_some() { p(class="room-verdict") { (verdict) } }
        }
    }
}

fn tap(cell: usize, input: &web_sys::Event) {
    let tap = together::Event::Room(RoomEvent::Tap { cell });
    app::send_at(core::Event::Together(tap), clock::moment_of(input));
}

fn as_the_games_own(cue: Cue, ruleset: Ruleset) -> Option<core::Cue> {
    Some(match cue {
        Cue::BadEquation(why) => core::Cue::Numble(numble::Cue::Refused(why)),
        Cue::Edited(edit) => core::Cue::Numble(numble::Cue::Edited(edit)),
        Cue::Marked { row, clues } if matches!(ruleset, Ruleset::Numble(_)) => {
            core::Cue::Numble(numble::Cue::Marked { row, clues, outcome: None })
        }
        Cue::Marked { clues, .. } => {
            core::Cue::Lingo(lingo::Cue::Marked { clues, outcome: None, is_last: false })
        }
        Cue::ShortWord => core::Cue::Lingo(lingo::Cue::TooShort { by_one: false }),
        Cue::Refused(why) => core::Cue::Lingo(lingo::Cue::Refused(why)),
        Cue::Popped { number, of } => core::Cue::Bubble(bubble::Cue::Popped { number, of }),
        Cue::Reshuffled => core::Cue::Bubble(bubble::Cue::Reshuffled),
        Cue::Exploded { cell } => {
            core::Cue::Bubble(bubble::Cue::Lost(mikla_core::bubble::Loss::Bomb { cell }))
        }
        Cue::NoServer
        | Cue::SprintStep(_)
        | Cue::PastRounds(_)
        | Cue::Done(_)
        | Cue::Lesson(_)
        | Cue::Results(_) => return None,
    })
}
