//! The leaderboards of Numble and Number Bubble. Each game's sheet gives them its own look.

use mikla_core::{
    bubble::Level,
    numble::PuzzleNumber,
    online::{Board, Entry, Standings},
};

use super::{standing, watch};
use crate::{
    app::online,
    clock,
    prelude::*,
    reactive::{each, only_if, redraw},
    text::{seconds, t, t_count, t_with},
    widgets::{
        controls::{button, choice},
        dialog::sheet,
    },
};

/// A button, and the dialog that it opens.
pub fn numble() -> View {
    let open = create_signal(false);
    let button = button("button small", t("leaderboards"), move || open.set(true));
    View::from((button, numble_dialog(open)))
}

fn numble_dialog(open: Signal<bool>) -> View {
    dialog(open, || {
        let today = PuzzleNumber::on(clock::now().date);
        watch(move || today.map(Board::Daily).into_iter().chain([Board::Streak]).collect());
        let daily = each(today, |puzzle| {
            let title = t_with("everyone-on", &[("n", &puzzle.get())]);
            let bars = standings(move || Board::Daily(puzzle));
            view! { h3 { (title) } (bars) }
        });
        let streaks = standings(|| Board::Streak);
        view! { (daily) h3 { (t("longest-streaks")) } (streaks) p(class="note") { (t("numble-on-trust")) } }
    })
}

pub fn bubble(open: Signal<bool>, first: Level) -> View {
    let level = create_signal(first);
    dialog(open, move || {
        watch(move || vec![Board::Bubble(level.get())]);
        let levels = Level::ALL.map(|level| (level, level.name()));
        let tabs = choice(t("bubble-level"), levels, move || level.get(), move |l| level.set(l));
        let table = standings(move || Board::Bubble(level.get()));
        view! { (tabs) (table) p(class="note") { (t("bubble-entry-note")) } }
    })
}

fn dialog(open: Signal<bool>, boards: impl Fn() -> View + Copy + 'static) -> View {
    sheet(
        open,
        || t("leaderboards").into(),
        move || View::from((standing(), only_if(|| online(|o| o.status.is_agreed()), boards))),
    )
}

fn standings(board: impl Fn() -> Board + Copy + 'static) -> View {
    redraw(
        move || (board(), online(|online| online.standings(board()).cloned())),
        |(board, standings)| match standings {
            None => view! { p(class="leaders-empty") { "…" } },
            Some(Standings::Withheld) => {
                view! { p(class="leaders-empty") { (t("finish-to-see")) } }
            }
            Some(Standings::Histogram { bars, own }) => histogram(&bars, own),
            Some(Standings::Table { top, .. }) if top.is_empty() => {
                view! { p(class="leaders-empty") { (t("nobody-yet")) } }
            }
            Some(Standings::Table { top, own, players }) => table(board, top, own, players),
        },
    )
}

fn table(board: Board, top: Vec<Entry>, own: Option<Entry>, players: u32) -> View {
    let below = own.filter(|_| !top.iter().any(|entry| entry.you));
    let lines = each(top.into_iter().chain(below), |Entry { place, name, score, you, .. }| {
        let score = match board {
            Board::Bubble(_) => seconds(score.unsigned_abs()),
            _ => t_count("days", score.unsigned_abs()),
        };
        let tag = you.then(|| view! { small { (t("you")) } });
        view! {
            li(aria-current=you.then_some("true"), data-place=place.to_string()) {
                b(class="leaders-place") { (place) }
                span { span(lang="lv") { (name) } " " (tag) }
                b { (score) }
            }
        }
    });
    view! { ol(class="leaders") { (lines) } p(class="leaders-count") { (t_count("players", players)) } }
}

fn histogram(bars: &[u32], own: usize) -> View {
    let most = u64::from(bars.iter().copied().max().unwrap_or(0).max(1));
    let bars = each(bars.iter().copied().enumerate(), |(index, players)| {
        let count = t_count("players", players);
        let (name, mut label) = match index + 1 {
            Standings::BARS => ("X".into(), t_with("everyone-lost", &[("players", &count)])),
            n => (n.to_string(), t_with("everyone-bar", &[("n", &n), ("players", &count)])),
        };
        let (class, mut text) =
            (if index == own { "bar latest" } else { "bar" }, players.to_string());
        if index == own {
            label = format!("{label}, {}", t("you"));
            text = format!("{} · {text}", t("you"));
        }
        let style = format!("--share: {}%", u64::from(players) * 100 / most);
        view! { div(role="img", aria-label=label) { span { (name) } span(class=class, prop:style=style) { (text) } } }
    });
    view! { div(class="histogram everyone") { (bars) } }
}
