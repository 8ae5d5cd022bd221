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
    text::{Text, day_and_month, t, t_count, t_with},
    widgets::{
        controls::{Button, Countdown},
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
    View::from_dynamic(on((serial, facts, offer), move || {
        view! { Line(board=board, offer=offer.get(), opened_over=opened_over.get()) }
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
    let name = joined([(mode != Mode::Daily).then(|| wording::mode(mode)), number]);
    let title = ending.map_or_else(|| name.clone(), wording::verdict);
    let (is_daily, is_over) = (mode == Mode::Daily, ending.is_some());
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
                (Mode::Practice(_), false, _) => HintButton(board=board),
                (_, _, Some(offer)) => Button(
                    label=if offer.is_todays { t("play-todays") } else { t("finish-yesterdays") },
                    on_press=|| send(Event::TakeOffer),
                ),
                (Mode::Daily, _, None) | (_, false, None) => {}
                (_, true, None) => NextButton(class="button small primary", mode=mode),
            }
            if is_over && is_daily {
                ShareButton(class="button small primary", on_press=|| send(Event::Share))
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
    let play_todays = || send(Event::Play(Mode::Daily));
    view! {
        div(class="sheet-actions") {
            match next.get() {
                (Mode::Daily, true, _) => Button(class="button", label=t("play-todays"), on_press=play_todays),
                (Mode::Daily, false, _) => p(class="next-puzzle") {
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
        Mode::Practice(_) => send(Event::Play(mode)),
        _ => {
            open.close_all_but_help();
            if mode == Mode::Archive { open.archive } else { open.challenge }.set(true);
        }
    };
    view! { Button(class=class, label=t("play-another"), on_press=go_on) }
}
