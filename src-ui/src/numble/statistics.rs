//! The statistics, alone or under the result of a game.

use mikla_core::{
    app::numble::{Ending, Event},
    marks::Mark,
    numble::{Mode, Outcome, PuzzleNumber, ROWS},
    online::LeaderboardId,
};
use sycamore::prelude::*;

use super::{
    board::ExampleRow,
    challenge::Duel,
    context::{Numble, send},
    safekeeping::SafekeepingOffer,
    status::NextButton,
    wording,
};
use crate::{
    clock,
    online::{LeaderboardsDialog, Ranking, watch},
    reminder::ReminderOffer,
    text::{Text, number, t, t_count, t_with},
    widgets::{
        controls::{Button, Countdown, Figure},
        dialog::Sheet,
        sharing::ShareButton,
    },
};

#[component(inline_props)]
pub fn StatisticsDialog(open: Signal<bool>) -> View {
    let content = || view! { Duel {} AfterGame {} Statistics {} };
    view! { Sheet(open=open, title=t("statistics"), content=content) }
}

#[component(inline_props)]
pub fn ResultDialog(open: Signal<bool>) -> View {
    let numble = use_context::<Numble>();
    let ending = create_selector(move || numble.ending());
    let title = move || ending.get().map_or("", |ending| wording::headline(ending.outcome));
    let content = move || {
        view! {
            if let Some(ending) = ending.get() { Answer(ending=ending) }
            Duel {}
            AfterGame {}
            ReminderOffer {}
            SafekeepingOffer {}
            Statistics {}
        }
    };
    view! { Sheet(open=open, title=title, content=content) }
}

#[component(inline_props)]
fn Answer(ending: Ending) -> View {
    let answer = ending.answer.to_string();
    let marks = vec![Mark::Correct; answer.len()];
    let caption = match ending.outcome {
        Outcome::Won { .. } => wording::verdict(ending),
        Outcome::Lost => t("the-answer").into(),
    };
    view! { div(class="answer") { p { (caption) } ExampleRow(symbols=answer, marks=marks) } }
}

/// What more can be done with a finished game.
#[component]
fn AfterGame() -> View {
    let numble = use_context::<Numble>();
    let is_over = create_selector(move || numble.ending().is_some());
    view! {
        if is_over.get() {
            div(class="buttons further") {
                Button(label=t("coach"), on_press=move || numble.open.coach.set(true))
                Button(label=t("challenge-a-friend"), on_press=|| send(Event::PassOn))
            }
        }
    }
}

#[component]
fn Statistics() -> View {
    let numble = use_context::<Numble>();
    let Numble { view, open } = numble;
    let next_puzzle = create_selector(move || view.with(|view| view.next_puzzle_unix_ms));
    let facts = create_selector(move || {
        (view.with(|view| view.statistics.clone()), numble.ending(), numble.mode())
    });
    View::from_dynamic(move || {
        let (statistics, ending, mode) = facts.get_clone();
        let (is_daily, is_over, name) =
            (mode == Mode::Daily, ending.is_some(), wording::mode(mode));
        view! {
            if !is_daily { h3(class="mode") { (name) } }
            dl(class="figures") {
                Figure(name=t("played"), value=number(statistics.played))
                Figure(name=t("win-percent"), value=number(statistics.win_percent))
                Figure(name=t("current-streak"), value=number(statistics.current_streak))
                Figure(name=t("max-streak"), value=number(statistics.best_streak))
            }
            h3 { Text(key="guess-distribution") }
            Histogram(wins=statistics.wins_by_guesses, latest=ending.map(|ending| ending.outcome))
            div(class="buttons") {
                Button(label=t("trends"), on_press=move || open.insights.set(true))
                if is_daily { LeaderboardsButton {} }
            }
            div(class="sheet-actions") {
                if is_daily {
                    p(class="next-puzzle") {
                        small { Text(key="next-numble") }
                        Countdown(until_unix_ms=next_puzzle)
                    }
                } else if is_over {
                    NextButton(class="button", mode=mode)
                }
                if is_over { ShareButton(class="button primary", on_press=|| send(Event::Share)) }
            }
        }
    })
}

#[component(inline_props)]
fn Histogram(wins: [u32; ROWS], #[prop(!optional)] latest: Option<Outcome>) -> View {
    let most = wins.into_iter().max().unwrap_or(0).max(1);
    let bars = Vec::from_iter((1..).zip(wins).map(|(guesses, wins)| {
        let class = if latest == Some(Outcome::Won { guesses }) { "bar latest" } else { "bar" };
        let label = t_with("histogram-bar", &[("n", &guesses), ("wins", &t_count("wins", wins))]);
        let style = format!("--share: {}%", wins * 100 / most);
        view! {
            div(role="img", aria-label=label) {
                span { (guesses) }
                span(class=class, prop:style=style) { (wins) }
            }
        }
    }));
    view! { div(class="histogram") { (bars) } }
}

#[component]
fn LeaderboardsButton() -> View {
    let open = create_signal(false);
    view! {
        Button(label=t("leaderboards"), on_press=move || open.set(true))
        LeaderboardsDialog(open=open, content=Leaderboards)
    }
}

#[component]
fn Leaderboards() -> View {
    let today = PuzzleNumber::on(clock::now().date);
    watch(move || {
        today.map(LeaderboardId::Daily).into_iter().chain([LeaderboardId::Streak]).collect()
    });
    let daily = today.map(|puzzle| (puzzle, t_with("everyone-on", &[("n", &puzzle.get())])));
    view! {
        if let Some((puzzle, title)) = daily {
            h3 { (title) }
            Ranking(leaderboard=LeaderboardId::Daily(puzzle), unit=number)
        }
        h3 { Text(key="longest-streaks") }
        Ranking(leaderboard=LeaderboardId::Streak, unit=|days| t_count("days", days))
        p(class="note") { Text(key="numble-on-trust") }
    }
}
