//! The statistics of the kind of puzzle on screen, and the leaderboards.

use mikla_core::{
    numble::{PuzzleNumber, Variant},
    online::LeaderboardId,
    puzzle::{Ruleset, Score, Source, Statistics},
    texts,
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
        if open.get() && numble.view.with_untracked(|view| view.stage.sprint().is_some()) {
            open.set(false);
            numble.open.sprint.set(true);
        }
    });
    let content = move || {
        view! {
            if has_more.get() { Duel {} div(class="further") { AfterGame {} } }
            Figures {}
            WayOn {}
        }
    };
    view! { Sheet(open=open, title=t(texts::STATISTICS), content=content) }
}

#[component]
fn Figures() -> View {
    let numble @ Numble { open, .. } = use_context();
    let facts = create_selector(move || {
        let latest = numble.ending().map(|ending| ending.score);
        (numble.about(|about| about.statistics.clone()), latest, numble.variant(), numble.source())
    });
    View::from_dynamic(move || {
        let (statistics, latest, variant, source) = facts.get_clone();
        let statistics = statistics.unwrap_or(Statistics::new(Ruleset::DAILY_EQUATION));
        let is_daily = variant == Variant::Classic && source.is_none_or(|it| it == Source::Daily);
        let (name, wins) = (wording::category(variant, source), statistics.wins_by_guesses.clone());
        let win_percent = statistics.win_percent();
        view! {
            if !is_daily { h3(class="mode") { (name) } }
            dl(class="figures") {
                Figure(name=t(texts::PLAYED), value=number(statistics.played))
                Figure(name=t(texts::WIN_PERCENT), value=number(win_percent))
                Figure(name=t(texts::CURRENT_STREAK), value=number(statistics.current_streak))
                Figure(name=t(texts::MAX_STREAK), value=number(statistics.best_streak))
            }
            h3 { Text(key=texts::GUESS_DISTRIBUTION) }
            Histogram(wins=wins, fewest=variant.boards() as u32, latest=latest)
            div(class="buttons") {
                Button(label=t(texts::TRENDS), on_press=move || open.insights.set(true))
                if is_daily { LeaderboardsButton {} }
            }

        }
    })
}

#[component(inline_props)]
fn Histogram(wins: Vec<u32>, fewest: u32, #[prop(!optional)] latest: Option<Score>) -> View {
    let most = wins.iter().copied().max().unwrap_or(0).max(1);
    let bars =
        Vec::from_iter((1..).zip(wins).filter(|bar| bar.0 >= fewest).map(|(guesses, wins)| {
            let class = if latest == Some(Score::Guesses(guesses)) { "bar latest" } else { "bar" };
            let label = t_with(
                texts::HISTOGRAM_BAR,
                &[("n", &guesses), ("wins", &t_count(texts::WINS, wins))],
            );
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
        Button(label=t(texts::LEADERBOARDS), on_press=move || open.set(true))
        LeaderboardsDialog(open=open, content=Leaderboards)
    }
}

#[component]
fn Leaderboards() -> View {
    let today = PuzzleNumber::on(clock::now().date);
    watch(move || {
        today.map(LeaderboardId::Daily).into_iter().chain([LeaderboardId::Streak]).collect()
    });
    let daily = today.map(|puzzle| (puzzle, t_with(texts::EVERYONE_ON, &[("n", &puzzle.get())])));
    view! {
        if let Some((puzzle, title)) = daily {
            h3 { (title) }
            Ranking(leaderboard=LeaderboardId::Daily(puzzle), unit=number)
        }
        h3 { Text(key=texts::LONGEST_STREAKS) }
        Ranking(leaderboard=LeaderboardId::Streak, unit=|days| t_count(texts::DAYS, days))
        p(class="note") { Text(key=texts::NUMBLE_ON_TRUST) }
    }
}
