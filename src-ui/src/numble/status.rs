//! The line above the board: which puzzle this is, how it ended, and what else is on offer.

use mikla_core::{
    app::{
        self as core,
        numble::{self, Board, Event, Offer},
    },
    numble::{Mode, Outcome, Tip},
};

use super::{Dialogs, send, wording};
use crate::{
    prelude::*,
    reactive::{each, part, redraw},
    text::{day_and_month, t, t_count, t_with},
    widgets::{
        controls::{button, countdown},
        sharing::share_button,
    },
};

pub fn status(view: ReadSignal<numble::View>, board: ReadSignal<Board>, dialogs: Dialogs) -> View {
    let offer = part(view, |view| view.offer);
    let next_puzzle = part(view, |view| view.next_puzzle_unix_ms);
    let opened_over = create_memo(on(part(board, |board| board.serial), move || {
        board.with_untracked(|board| board.ending.is_some())
    }));
    let facts =
        move || (board.with(|b| (b.serial, b.mode, b.puzzle, b.hard, b.ending)), offer.get());
    redraw(facts, move |((_, mode, puzzle, hard, ending), offer)| {
        let number = puzzle.map(|puzzle| t_with("puzzle-name", &[("n", &puzzle.get())]));
        let name = joined([(mode != Mode::Daily).then(|| wording::mode(mode)), number]);
        let title = ending.map_or_else(|| name.clone(), wording::verdict);
        let detail: View = match ending {
            Some(_) if mode != Mode::Daily || offer.is_some_and(|o| o.is_todays) => name.into(),
            Some(_) => (t("next-in"), " ", countdown(next_puzzle)).into(),
            None => {
                let tips = part(board, tips);
                let date = puzzle.map(|puzzle| day_and_month(puzzle.date()));
                let about = joined([
                    date,
                    board.with_untracked(to_beat),
                    hard.then(|| t("hard-mode").into()),
                ]);
                (move || tips.get_clone().unwrap_or_else(|| about.clone())).into()
            }
        };
        let action = match (mode, ending) {
            (Mode::Practice(_), None) => hint_button(board),
            (_, Some(_)) if mode != Mode::Daily && offer.is_none() => {
                next_button("button small primary", mode, dialogs)
            }
            _ => each(offer, offer_button),
        };
        let share = each(ending.filter(|_| mode == Mode::Daily), |_| {
            share_button("button small primary", core::Event::Numble(Event::Share))
        });
        // The verdict waits for the last row to turn over.
        let class = if ending.is_some() && !opened_over.get() { "status late" } else { "status" };
        view! { div(class=class) { p { strong { (title) } span { (detail) } } (action) (share) } }
    })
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

fn hint_button(board: ReadSignal<Board>) -> View {
    let is_spent = part(board, |board| !board.offers_hint);
    view! {
        button(class="button small", disabled=is_spent.get(), on:click=|_| send(Event::Hint)) { (t("hint")) }
    }
}

/// The way on from a finished game that is not the daily.
pub fn next_button(class: &'static str, mode: Mode, dialogs: Dialogs) -> View {
    button(class, t("play-another"), move || match mode {
        Mode::Practice(_) => send(Event::Play(mode)),
        _ => {
            dialogs.make_way();
            if mode == Mode::Archive { dialogs.archive } else { dialogs.challenge }.set(true);
        }
    })
}

fn offer_button(offer: Offer) -> View {
    let label = if offer.is_todays { t("play-todays") } else { t("finish-yesterdays") };
    button("button small", label, || send(Event::TakeOffer))
}
