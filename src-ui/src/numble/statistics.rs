//! The statistics, alone or under the result of a game.

use mikla_core::{
    app::{
        self as core,
        numble::{self, Ending, Event},
    },
    marks::Mark,
    numble::{Mode, Outcome, Statistics},
};

use super::{Dialogs, challenge::side_by_side, example_row, send, status::next_button, wording};
use crate::{
    prelude::*,
    reactive::{each, only_if, part, redraw},
    text::{number, t, t_count, t_with},
    widgets::{
        controls::{self, button, countdown},
        dialog::sheet,
        sharing::share_button,
    },
};

pub fn dialog(dialogs: Dialogs, view: ReadSignal<numble::View>) -> View {
    sheet(
        dialogs.statistics,
        || t("statistics").into(),
        move || View::from((duel(view), further(view, dialogs), statistics(view, dialogs))),
    )
}

pub fn result_dialog(dialogs: Dialogs, view: ReadSignal<numble::View>) -> View {
    let ending = part(view, ending);
    let title = move || ending.get().map_or("", |ending| wording::headline(ending.outcome)).into();
    sheet(dialogs.result, title, move || {
        View::from((
            redraw(move || ending.get(), |ending| each(ending, answer)),
            duel(view),
            further(view, dialogs),
            crate::reminder::offer(),
            statistics(view, dialogs),
        ))
    })
}

fn ending(view: &numble::View) -> Option<Ending> {
    view.board.as_ref()?.ending
}

pub fn mode(view: &numble::View) -> Mode {
    view.board.as_ref().map_or(Mode::Daily, |board| board.mode)
}

fn duel(view: ReadSignal<numble::View>) -> View {
    redraw(
        move || view.with(|view| view.board.clone()),
        |board| board.as_ref().and_then(side_by_side).into(),
    )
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

fn statistics(view: ReadSignal<numble::View>, dialogs: Dialogs) -> View {
    let next_puzzle = part(view, |view| view.next_puzzle_unix_ms);
    redraw(
        move || view.with(|view| (view.statistics.clone(), ending(view), mode(view))),
        move |(statistics, ending, mode)| {
            let figures = [
                (t("played"), statistics.played),
                (t("win-percent"), statistics.win_percent),
                (t("current-streak"), statistics.current_streak),
                (t("max-streak"), statistics.best_streak),
            ];
            let figures = controls::figures(figures.map(|(name, figure)| (name, number(figure))));
            let trends = button("button small", t("trends"), move || dialogs.insights.set(true));
            let histogram = histogram(&statistics, ending.map(|ending| ending.outcome));
            let share =
                each(ending, |_| share_button("button primary", core::Event::Numble(Event::Share)));
            let next = match mode {
                Mode::Daily => {
                    let countdown = countdown(next_puzzle);
                    view! { p(class="next-puzzle") { small { (t("next-numble")) } (countdown) } }
                }
                _ => each(ending, |_| next_button("button", mode, dialogs)),
            };
            let leaderboards = (mode == Mode::Daily).then(crate::online::leaderboards::numble);
            let heading =
                (mode != Mode::Daily).then(|| view! { h3(class="mode") { (wording::mode(mode)) } });
            view! {
                (heading)
                (figures)
                h3 { (t("guess-distribution")) }
                (histogram)
                div(class="buttons") { (trends) (leaderboards) }
                div(class="sheet-actions") {
                    (next)
                    (share)
                }
            }
        },
    )
}

/// What more can be done with a finished game.
fn further(view: ReadSignal<numble::View>, dialogs: Dialogs) -> View {
    only_if(
        move || view.with(ending).is_some(),
        move || {
            let coach = button("button small", t("coach"), move || dialogs.coach.set(true));
            let challenge = button("button small", t("challenge-a-friend"), || send(Event::PassOn));
            view! { div(class="buttons further") { (coach) (challenge) } }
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
