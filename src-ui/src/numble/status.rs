//! The line above the board: which puzzle this is, how it ended, and what else is on offer.

use mikla_core::{
    app::numble::{Board, Event, Offer},
    numble::{Mode, Outcome, Tip},
};
use sycamore::prelude::*;

use super::{
    context::{Numble, send},
    wording,
};
use crate::{
    clock,
    text::{Text, day_and_month, minutes, t, t_count, t_with},
    widgets::{
        controls::{Button, Countdown, IconButton},
        icons,
        sharing::ShareButton,
    },
};

#[component(inline_props)]
pub fn StatusLine(board: ReadSignal<Board>) -> View {
    let Numble { view, .. } = use_context();
    let offer = create_selector(move || view.with(|view| view.offer));
    let serial = create_selector(move || board.with(|board| board.serial));
    let opened_over = create_memo(on(serial, move || board.with(|board| board.ending.is_some())));
    let facts = create_selector(move || board.with(|b| (b.mode, b.puzzle, b.hard, b.ending)));
    View::from_dynamic(on((serial, facts, offer), move || match facts.get().0 {
        Mode::Sprint => view! { SprintLine {} },
        _ => view! { Line(board=board, offer=offer.get(), opened_over=opened_over.get()) },
    }))
}

#[component(inline_props)]
fn Line(
    board: ReadSignal<Board>,
    #[prop(!optional)] offer: Option<Offer>,
    opened_over: bool,
) -> View {
    let (mode, puzzle, ending) = board.with(|board| (board.mode, board.puzzle, board.ending));
    let number = puzzle.map(|puzzle| t_with("puzzle-name", &[("n", &puzzle.get())]));
    let name = match (mode, puzzle) {
        (Mode::Pro, Some(puzzle)) => t_with("pro-name", &[("n", &puzzle.get())]),
        _ => joined([(mode != Mode::Daily).then(|| wording::mode(mode)), number]),
    };
    let title = ending.map_or_else(|| name.clone(), wording::verdict);
    let (is_daily, is_over) = (matches!(mode, Mode::Daily | Mode::Pro), ending.is_some());
    let has_guessed =
        create_selector(move || board.with(|board| board.active_row.is_some_and(|row| row > 0)));
    let Numble { open, .. } = use_context();
    let awaits_next = is_daily && !offer.is_some_and(|offer| offer.is_todays);
    // The verdict waits for the last row to turn over.
    let class = if is_over && !opened_over { "status late" } else { "status" };
    view! {
        div(class=class, data-personal="") {
            p {
                strong { (title) }
                span {
                    if !is_over { About(board=board) } else if awaits_next { NextIn {} } else { (name) }
                }
            }
            match (mode, is_over, offer) {
                (Mode::Practice(_) | Mode::Target, false, _) => HintButton(board=board),
                (_, _, Some(offer)) => Button(
                    label=if offer.is_todays { t("play-todays") } else { t("finish-yesterdays") },
                    on_press=|| send(Event::TakeOffer),
                ),
                (Mode::Daily | Mode::Pro, _, None) | (_, false, None) => {}
                (_, true, None) => NextButton(class="button small primary", mode=mode),
            }
            if has_guessed.get() && offer.is_none() {
                IconButton(icon=icons::FLAG, label=t("bubble-give-up"), on_press=move || open.give_up.set(true))
            }
            if is_over && is_daily {
                ShareButton(class="button small primary", on_press=|| send(Event::Share))
            }
        }
    }
}

#[component]
fn SprintLine() -> View {
    let Numble { view, open } = use_context();
    let sprint = create_selector(move || {
        view.with(|view| view.sprint.as_ref().map(|it| (it.solved, it.deadline_ms)))
    });
    let deadline_ms = create_selector(move || sprint.get().and_then(|sprint| sprint.1));
    let left = clock::seconds_left(move || {
        deadline_ms.get().unwrap_or(0).saturating_sub(clock::steady_ms())
    });
    let solved = sprint
        .map(|sprint| t_with("sprint-so-far", &[("n", &sprint.map_or(0, |sprint| sprint.0))]));
    view! {
        div(class="status") {
            p { strong { Text(key="sprint") } span { (solved) } }
            b(class="sprint-clock", role="timer", aria-label=t("bubble-time-left")) { (move || minutes(left.get())) }
            if deadline_ms.get().is_some() {
                Button(label=t("sprint-skip"), on_press=|| send(Event::GiveUp))
            } else {
                Button(class="button small primary", label=t("play-another"), on_press=move || open.sprint.set(true))
            }
        }
    }
}

/// The date and the terms of an open game, or its hints once it has some.
#[component(inline_props)]
fn About(board: ReadSignal<Board>) -> View {
    let about = |board: &Board| {
        let date = board.puzzle.map(|puzzle| day_and_month(puzzle.date()));
        joined([date, to_beat(board), board.hard.then(|| t("hard-mode").into())])
    };
    create_selector(move || board.with(|board| tips(board).unwrap_or_else(|| about(board)))).into()
}

#[component]
fn NextIn() -> View {
    let Numble { view, .. } = use_context();
    let next_puzzle = create_selector(move || view.with(|view| view.next_puzzle_unix_ms));
    view! { Text(key="next-in") " " Countdown(until_unix_ms=next_puzzle) }
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn to_beat(board: &Board) -> Option<String> {
    Some(match board.rival.as_ref()?.outcome {
        Outcome::Won { guesses } => t_count("friend-took", guesses as u32),
        Outcome::Lost => t("friend-lost").into(),
    })
}

/// The hints that the row itself does not show.
fn tips(board: &Board) -> Option<String> {
    let worded = |&tip| (!matches!(tip, Tip::Tile { .. })).then(|| wording::tip(tip));
    Some(joined(board.tips.iter().map(worded))).filter(|tips| !tips.is_empty())
}

#[component(inline_props)]
fn HintButton(board: ReadSignal<Board>) -> View {
    let is_spent = create_selector(move || board.with(|board| !board.offers_hint));
    view! {
        button(class="button small", data-repeats="", disabled=is_spent, on:click=|_| send(Event::Hint)) { Text(key="hint") }
    }
}

/// The foot of a sheet: what comes next, and Share.
#[component]
pub fn WayOn() -> View {
    let numble = use_context::<Numble>();
    let next_puzzle = create_selector(move || numble.view.with(|view| view.next_puzzle_unix_ms));
    let is_over = create_selector(move || numble.ending().is_some());
    let next = create_selector(move || {
        let is_ready = numble.view.with(|view| view.offer.is_some_and(|offer| offer.is_todays));
        (numble.mode(), is_ready, is_over.get())
    });
    let play_todays = move || send(Event::Play(numble.mode()));
    view! {
        div(class="sheet-actions") {
            match next.get() {
                (Mode::Daily | Mode::Pro, true, _) => Button(class="button", label=t("play-todays"), on_press=play_todays),
                (Mode::Daily | Mode::Pro, false, _) => p(class="next-puzzle") {
                    small { Text(key="next-numble") }
                    Countdown(until_unix_ms=next_puzzle)
                },
                (mode, _, true) => NextButton(class="button", mode=mode),
                _ => {}
            }
            if is_over.get() { ShareButton(class="button primary", on_press=|| send(Event::Share)) }
        }
    }
}

/// The way on from a finished game that is not the daily.
#[component(inline_props)]
fn NextButton(class: &'static str, mode: Mode) -> View {
    let Numble { open, .. } = use_context();
    let go_on = move || match mode {
        Mode::Practice(_) | Mode::Duo | Mode::Target => send(Event::Play(mode)),
        _ => {
            open.close_all_but_help();
            if mode == Mode::Challenge { open.challenge } else { open.archive }.set(true);
        }
    };
    view! { Button(class=class, label=t("play-another"), on_press=go_on) }
}
