//! The statistics, alone or under the result of a game.

use mikla_core::{
    app::{
        self as core,
        numble::{self, Ending, Event},
    },
    marks::Mark,
    numble::{Outcome, Statistics},
};
use sycamore::prelude::*;

use super::{example_row, wording};
use crate::{
    reactive::{each, part, redraw},
    text::{t, t_count, t_with},
    widgets::{controls::countdown, dialog::sheet, sharing::share_button},
};

pub fn dialog(open: Signal<bool>, view: ReadSignal<numble::View>) -> View {
    sheet(open, || t("statistics").into(), move || statistics(view))
}

pub fn result_dialog(open: Signal<bool>, view: ReadSignal<numble::View>) -> View {
    let ending = part(view, ending);
    let title = move || ending.get().map_or("", |ending| wording::headline(ending.outcome)).into();
    sheet(open, title, move || View::from((each(ending.get(), answer), statistics(view))))
}

fn ending(view: &numble::View) -> Option<Ending> {
    view.board.as_ref()?.ending
}

fn answer(ending: Ending) -> View {
    let answer = ending.answer.to_string();
    let row = example_row(&answer, &vec![Mark::Correct; answer.len()]);
    let caption = match ending.outcome {
        Outcome::Won { .. } => wording::verdict(ending),
        Outcome::Lost => t("the-answer").into(),
    };
    view! { div(class="answer") { p { (caption) } (row) } }
}

fn statistics(view: ReadSignal<numble::View>) -> View {
    let next_puzzle = part(view, |view| view.next_puzzle_unix_ms);
    redraw(
        move || view.with(|view| (view.statistics.clone(), ending(view))),
        move |(statistics, ending)| {
            let figures = [
                (t("played"), statistics.played),
                (t("win-percent"), statistics.win_percent),
                (t("current-streak"), statistics.current_streak),
                (t("max-streak"), statistics.best_streak),
            ];
            let figures =
                each(figures, |(name, figure)| view! { div { dt { (name) } dd { (figure) } } });
            let histogram = histogram(&statistics, ending.map(|ending| ending.outcome));
            let share =
                each(ending, |_| share_button("button primary", core::Event::Numble(Event::Share)));
            let countdown = countdown(next_puzzle);
            view! {
                dl(class="figures") { (figures) }
                h3 { (t("guess-distribution")) }
                (histogram)
                div(class="sheet-actions") {
                    p(class="next-puzzle") { small { (t("next-numble")) } (countdown) }
                    (share)
                }
            }
        },
    )
}

fn histogram(statistics: &Statistics, latest: Option<Outcome>) -> View {
    let most = statistics.wins_by_guesses.into_iter().max().unwrap_or(0).max(1);
    let bars = each((1..).zip(statistics.wins_by_guesses), |(guesses, wins)| {
        let class = if latest == Some(Outcome::Won { guesses }) { "bar latest" } else { "bar" };
        let label = t_with("histogram-bar", &[("n", &guesses), ("wins", &t_count("wins", wins))]);
        let style = format!("--share: {}%", wins * 100 / most);
        view! {
            div(role="img", aria-label=label) {
                span { (guesses) }
                span(class=class, prop:style=style) { (wins) }
            }
        }
    });
    view! { div(class="histogram") { (bars) } }
}
