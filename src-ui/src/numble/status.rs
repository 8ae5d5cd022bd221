//! The line above the board: which puzzle this is, how it ended, and what else is on offer.

use mikla_core::app::{
    self as core,
    numble::{self, Board, Event, Offer},
};
use sycamore::prelude::*;

use super::{send, wording::verdict};
use crate::{
    reactive::{each, part, redraw},
    text::{day_and_month, t, t_with},
    widgets::{
        controls::{button, countdown},
        sharing::share_button,
    },
};

pub fn status(view: ReadSignal<numble::View>, board: ReadSignal<Board>) -> View {
    let offer = part(view, |view| view.offer);
    let next_puzzle = part(view, |view| view.next_puzzle_unix_ms);
    let was_over = board.with_untracked(|board| board.ending.is_some());
    let facts = move || (board.with(|b| (b.puzzle, b.date, b.hard, b.ending)), offer.get());
    redraw(facts, move |((puzzle, date, hard, ending), offer)| {
        let name = t_with("puzzle-name", &[("n", &puzzle.get())]);
        let title = ending.map_or_else(|| name.clone(), verdict);
        let detail: View = match ending {
            Some(_) if offer.is_some_and(|offer| offer.is_todays) => name.into(),
            Some(_) => (t("next-in"), " ", countdown(next_puzzle)).into(),
            None if hard => format!("{} · {}", day_and_month(date), t("hard-mode")).into(),
            None => day_and_month(date).into(),
        };
        let share = each(ending, |_| {
            share_button("button small primary", core::Event::Numble(Event::Share))
        });
        let offer = each(offer, offer_button);
        // The verdict waits for the last row to turn over.
        let class = if ending.is_some() && !was_over { "status late" } else { "status" };
        view! { div(class=class) { p { strong { (title) } span { (detail) } } (offer) (share) } }
    })
}

fn offer_button(offer: Offer) -> View {
    let label = if offer.is_todays { t("play-todays") } else { t("finish-yesterdays") };
    button("button small", label, || send(Event::TakeOffer))
}
