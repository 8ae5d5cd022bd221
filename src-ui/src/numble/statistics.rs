//! The statistics of the mode on screen, and the leaderboards.

use mikla_core::{
    numble::{Mode, Outcome, PuzzleNumber, ROWS},
    online::LeaderboardId,
};
use sycamore::prelude::*;

use super::{challenge::Duel, context::Numble, result::AfterGame, status::WayOn, wording};
use crate::{
    clock,
    online::{LeaderboardsDialog, Ranking, watch},
    text::{Text, number, t, t_count, t_with},
    widgets::{
        controls::{Button, Figure},
        dialog::Sheet,
    },
};

#[component(inline_props)]
pub fn StatisticsDialog(open: Signal<bool>) -> View {
    let numble = use_context::<Numble>();
    // The result has these too, and is one step back.
    let has_more = create_selector(move || numble.ending().is_some() && !numble.open.result.get());
    create_effect(move || {
        // A sprint's figures are in its own sheet.
        if open.get() && untrack(|| numble.mode()) == Mode::Sprint {
            open.set(false);
            numble.open.sprint.set(true);
        }
    });
    let content = move || {
        view! {
            if has_more.get() { Duel {} div(class="further") { AfterGame {} } }
            Statistics {}
            WayOn {}
        }
    };
    view! { Sheet(open=open, title=t("statistics"), content=content) }
}

#[component]
fn Statistics() -> View {
    let numble = use_context::<Numble>();
    let Numble { view, open } = numble;
    let facts = create_selector(move || {
        (view.with(|view| view.statistics.clone()), numble.ending(), numble.mode())
    });
    View::from_dynamic(move || {
        let (statistics, ending, mode) = facts.get_clone();
        let (is_daily, name) = (mode == Mode::Daily, wording::mode(mode));
        view! {
            if !is_daily { h3(class="mode") { (name) } }
            dl(class="figures") {
                Figure(name=t("played"), value=number(statistics.played))
                Figure(name=t("win-percent"), value=number(statistics.win_percent))
                Figure(name=t("current-streak"), value=number(statistics.current_streak))
                Figure(name=t("max-streak"), value=number(statistics.best_streak))
            }
            h3 { Text(key="guess-distribution") }
            Histogram(wins=statistics.wins_by_guesses, first=if mode == Mode::Duo { 2 } else { 1 }, latest=ending.map(|ending| ending.outcome))
            div(class="buttons") {
                if mode != Mode::Duo { Button(label=t("trends"), on_press=move || open.insights.set(true)) }
                if is_daily { LeaderboardsButton {} }
            }

        }
    })
}

#[component(inline_props)]
fn Histogram(wins: [u32; ROWS], first: usize, #[prop(!optional)] latest: Option<Outcome>) -> View {
    let most = wins.into_iter().max().unwrap_or(0).max(1);
    let bars = Vec::from_iter((first..).zip(wins).map(|(guesses, wins)| {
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
