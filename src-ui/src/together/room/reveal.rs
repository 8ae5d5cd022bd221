//! After a round: the answer, how the class did, and the standings.

use mikla_core::{
    app::together::{RoomEvent, RoomPage},
    marks::{Clue, Mark},
    online::together::{RoomPhase, RoomView},
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::{
    controls::PauseButton,
    friends::RoundFaceoff,
    players::NotYou,
    sounds,
    standings::{OwnPlace, Standings},
    time::use_seconds_left,
    wording::is_on_projector,
};
use crate::{
    numble::ClueRow,
    text::{t, t_with},
    together::events::in_room,
    widgets::{controls::Button, input::focus_first},
};

#[component(inline_props)]
pub fn Reveal(page: ReadSignal<RoomPage>, room: ReadSignal<RoomView>) -> View {
    let first = room.get_clone_untracked();
    let (runs_it, is_live, is_race) = (is_on_projector(&first), first.is_live(), first.is_race());
    let RoomView { phase, round, rounds, clue, you, is_sprint, .. } = first;
    let answers = if let RoomPhase::Reveal { answers } = phase { answers } else { Vec::new() };
    let answers = Vec::from_iter(answers.iter().map(|answer| {
        let clues =
            Vec::from_iter(answer.chars().map(|symbol| Clue { symbol, mark: Mark::Correct }));
        let style = format!("--tiles: {}", clues.len());
        view! { div(class="room-answer", prop:style=style) { ClueRow(clues=clues) } }
    }));
    let clue = clue.map(|clue| view! { p(class="room-clue", dir="auto") { (clue) } });
    let verdict = you.filter(|you| you.seat.is_in_round).map(|you| match you.seat.gained {
        0 => t(texts::ROOM_MISSED).to_string(),
        gained => t_with(texts::ROOM_SOLVED, &[("n", &gained)]),
    });
    let verdict = verdict.map(|verdict| view! { h2 { (verdict) } });
    if runs_it {
        sounds::reveal();
    }
    let next = match round == rounds {
        true if is_live => t(texts::ROOM_PODIUM),
        true => t(texts::ROOM_FINISH),
        false => t(texts::ROOM_NEXT),
    };
    let (bar, seconds) = (create_node_ref(), use_seconds_left(room));
    let follows = create_selector(move || room.with(|room| room.goes_on_ms.is_some()));
    let wait = move || match follows.get() {
        true => t_with(texts::ROOM_GOES_ON, &[("n", &seconds.get().max(1))]),
        false if runs_it || !is_live => String::new(),
        false => t(texts::ROOM_WAIT_FOR_HOST).into(),
    };
    on_mount(move || focus_first(bar));
    view! {
        div(class="show room-scroll reveal", tabindex="0", role="group", aria-label=t(texts::ROOM_STANDINGS)) {
            div(class="outcome") {
                (clue)
                (answers)
                (verdict)
                if runs_it && !is_sprint { ClassResult(room=room) }
                if !is_race { OwnPlace(room=room) }
                NotYou(room=room)
            }
            if is_race { RoundFaceoff(page=page) } else { Standings(room=room, from=0) }
        }
        div(class="room-bar", r#ref=bar) {
            span { (wait) }
            if runs_it || !is_live { Button(class="button primary", label=next, on_press=|| in_room(RoomEvent::Next)) }
            if runs_it && follows.get() { PauseButton(room=room) }
        }
    }
}

/// How many solved it, and in how many guesses.
#[component(inline_props)]
fn ClassResult(room: ReadSignal<RoomView>) -> View {
    let scores = create_selector(move || {
        room.with(|room| {
            Vec::from_iter(room.seats.iter().filter(|it| it.is_in_round).map(|it| it.score))
        })
    });
    let rows = room.with_untracked(|room| room.ruleset.rows() as u32);
    let content = move || {
        let scores = scores.get_clone();
        let solved = scores.iter().flatten().filter(|score| score.is_win()).count();
        let heading = t_with(texts::ROOM_SOLVED_BY, &[("n", &solved), ("of", &scores.len())]);
        let in_guesses = |row| scores.iter().filter(|&&it| it == Some(Score::Guesses(row))).count();
        let most = (1..=rows).map(in_guesses).max().unwrap_or(0);
        let bar = |row| {
            let (count, style) =
                (in_guesses(row), format!("--share: {}", in_guesses(row) as f64 / most as f64));
            view! { li(prop:style=style) { b { (count) } i {} span { (row) } } }
        };
        let bars = (most > 0).then(|| {
            let bars = Vec::from_iter((1..=rows).map(bar));
            view! { ol(class="guess-bars") { (bars) } small { (t(texts::ROOM_GUESSES)) } }
        });
        view! { h2 { (heading) } (bars) }
    };
    View::from_dynamic(content)
}
