//! The leaderboards of Numble and Number Bubble. Each game's sheet gives them its own look.

use mikla_core::{
    online::{Entry, LeaderboardId, Standings},
    texts,
};
use sycamore::prelude::*;

use super::connection::{ConnectionStatus, status};
use crate::{
    app::online,
    text::{Text, t, t_count, t_with},
    widgets::{callback::Callback, dialog::Sheet},
};

/// Its `content` is drawn once the player has agreed to go online.
#[component(inline_props)]
pub fn LeaderboardsDialog(
    open: Signal<bool>,
    #[prop(setter(into))] content: Callback<View>,
) -> View {
    let is_agreed = create_selector(|| status().is_agreed());
    let content = move || {
        let content = content.clone();
        view! {
            ConnectionStatus {}
            (is_agreed.get().then(|| untrack(|| content.call())))
        }
    };
    view! { Sheet(open=open, title=t(texts::LEADERBOARDS), content=content) }
}

/// One leaderboard, live. `unit` puts a score into words.
#[component(inline_props)]
pub fn Ranking(leaderboard: LeaderboardId, unit: fn(u32) -> String) -> View {
    let standings =
        create_selector(move || online(|online| online.standings(leaderboard).cloned()));
    view! {
        match standings.get_clone() {
            None => p(class="leaders-empty") { "…" },
            Some(Standings::Withheld) => p(class="leaders-empty") { Text(key=texts::FINISH_TO_SEE) },
            Some(Standings::Histogram { bars, own }) => Histogram(bars=bars, own=own),
            Some(Standings::Table { top, .. }) if top.is_empty() => {
                p(class="leaders-empty") { Text(key=texts::NOBODY_YET) }
            }
            Some(Standings::Table { top, own, players }) => {
                Leaders(entries=with_own(top, own), players=players, unit=unit)
            }
        }
    }
}

/// The top of a leaderboard, and under it the player's own entry if that is not among them.
pub fn with_own(mut top: Vec<Entry>, own: Option<Entry>) -> Vec<Entry> {
    if !top.iter().any(|entry| entry.you) {
        top.extend(own);
    }
    top
}

#[component(inline_props)]
fn Leaders(entries: Vec<Entry>, players: u32, unit: fn(u32) -> String) -> View {
    let lines =
        Vec::from_iter(entries.into_iter().map(|Entry { place, name, score, you, .. }| {
            let score = unit(score.unsigned_abs());
            view! {
                li(aria-current=you.then_some("true"), data-place=place.to_string()) {
                    b(class="leaders-place") { (place) }
                    span { span(translate="no") { (name) } " " if you { small { Text(key=texts::YOU) } } }
                    b { (score) }
                }
            }
        }));
    let players = t_count(texts::PLAYERS, players);
    view! { ol(class="leaders") { (lines) } p(class="leaders-count") { (players) } }
}

#[component(inline_props)]
fn Histogram(bars: Vec<u32>, own: usize) -> View {
    let most = u64::from(bars.iter().copied().max().unwrap_or(0).max(1));
    let bars = Vec::from_iter(bars.into_iter().enumerate().map(|(index, players)| {
        let count = t_count(texts::PLAYERS, players);
        let (name, mut label) = match index + 1 {
            Standings::BARS => ("X".into(), t_with(texts::EVERYONE_LOST, &[("players", &count)])),
            n => (n.to_string(), t_with(texts::EVERYONE_BAR, &[("n", &n), ("players", &count)])),
        };
        let (mut class, mut text) = ("bar", players.to_string());
        if index == own {
            class = "bar latest";
            label = format!("{label}, {}", t(texts::YOU));
            text = t_count(texts::PLAYERS_WITH_YOU, players);
        }
        let style = format!("--share: {}%", u64::from(players) * 100 / most);
        view! {
            div(role="img", aria-label=label) {
                span { (name) }
                span(class=class, prop:style=style) { (text) }
            }
        }
    }));
    view! { div(class="histogram everyone") { (bars) } }
}
