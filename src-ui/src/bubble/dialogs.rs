//! What the menu opens: the help, the player's progress, and the leaderboards.

use mikla_core::{
    app::bubble::{LevelRecord, Menu},
    bubble::{Level, Rank},
    numble::PuzzleNumber,
    online::LeaderboardId,
    texts,
};
use sycamore::prelude::*;

use super::{charts::ProgressChart, race::RaceDialog};
use crate::{
    online::{LeaderboardsDialog, Ranking, watch},
    settings::SoundSwitches,
    text::{Text, seconds, t},
    widgets::{
        controls::{Choice, Figure},
        dialog::Sheet,
    },
};

#[derive(Clone, Copy)]
pub struct MenuDialogs {
    pub menu: ReadSignal<Menu>,
    pub progress: Signal<bool>,
    pub leaders: Signal<bool>,
    pub race: Signal<bool>,
}

/// All but the help, which a first visit needs.
#[component]
pub fn Dialogs() -> View {
    let MenuDialogs { menu, progress, leaders, race } = use_context();
    let levels = create_selector(move || menu.with(|menu| menu.levels.clone()));
    let challenge = create_selector(move || menu.with(|menu| menu.challenge));
    let today = create_selector(move || menu.with(|menu| Some(menu.daily.as_ref()?.today)));
    view! {
        RaceDialog(open=race, levels=levels, challenge=challenge)
        ProgressDialog(open=progress, levels=levels)
        LeadersDialog(open=leaders, levels=levels, today=today)
    }
}

#[component(inline_props)]
pub fn HelpDialog(open: Signal<bool>) -> View {
    view! { Sheet(open=open, title=t(texts::HOW_TO_PLAY), content=Help) }
}

#[component]
fn Help() -> View {
    let step = |name, points: u32| view! { Figure(name=name, value=points.to_string()) };
    let levels = Vec::from(Level::ALL.map(|level| step(level.name(), level.base_points())));
    let ranks = Vec::from_iter(Rank::ALL[1..].iter().map(|r| step(r.name(), r.least_points())));
    view! {
        p(class="lead") { Text(key=texts::BUBBLE_HELP_GOAL) }
        p { Text(key=texts::BUBBLE_HELP_MISTAKES) }
        p { Text(key=texts::BUBBLE_HELP_POINTS) }
        dl(class="ladder") { (levels) }
        p { Text(key=texts::BUBBLE_HELP_RANKS) }
        dl(class="ladder") { (ranks) }
        p(class="note") {
            Text(key=texts::BUBBLE_HELP_PAUSE) " " span(class="with-keyboard") { Text(key=texts::BUBBLE_HELP_KEYS) }
        }
        SoundSwitches {}
    }
}

#[component(inline_props)]
fn ProgressDialog(open: Signal<bool>, levels: ReadSignal<Vec<LevelRecord>>) -> View {
    let content = move || {
        let level = create_signal(last_won(levels));
        let record = create_selector(move || {
            let level = level.get();
            levels.with(|all| all.iter().find(|record| record.level == level).cloned())
        });
        view! {
            LevelTabs(level=level)
            if let Some(record) = record.get_clone() { ProgressChart(record=record) }
        }
    };
    view! { Sheet(open=open, title=t(texts::BUBBLE_PROGRESS), content=content) }
}

#[component(inline_props)]
fn LeadersDialog(
    open: Signal<bool>,
    levels: ReadSignal<Vec<LevelRecord>>,
    today: ReadSignal<Option<PuzzleNumber>>,
) -> View {
    let (level, is_daily) = (create_signal(last_won(levels)), create_signal(false));
    let content = move || {
        let chosen = create_selector(move || match is_daily.get() {
            true => today.get().map(LeaderboardId::DailyGrid),
            false => Some(LeaderboardId::Bubble(level.get())),
        });
        watch(move || Vec::from_iter(chosen.get()));
        let kinds = vec![(false, t(texts::BUBBLE_BEST_TIMES)), (true, t(texts::BUBBLE_DAILY))];
        view! {
            Choice(label=t(texts::LEADERBOARDS), options=kinds, chosen=*is_daily, on_choose=move |it| is_daily.set(it))
            if !is_daily.get() { LevelTabs(level=level) }
            if let Some(leaderboard) = chosen.get() { Ranking(leaderboard=leaderboard, unit=seconds) }
            if is_daily.get() {
                p(class="note") { Text(key=texts::BUBBLE_DAILY_ENTRY_NOTE) }
            } else {
                p(class="note") { Text(key=texts::BUBBLE_ENTRY_NOTE) }
            }
        }
    };
    view! { LeaderboardsDialog(open=open, content=content) }
}

#[component(inline_props)]
fn LevelTabs(level: Signal<Level>) -> View {
    let options = Vec::from(Level::ALL.map(|level| (level, level.name())));
    view! {
        Choice(label=t(texts::BUBBLE_LEVEL), options=options, chosen=*level, on_choose=move |chosen| level.set(chosen))
    }
}

fn last_won(levels: ReadSignal<Vec<LevelRecord>>) -> Level {
    levels.with(|all| {
        let latest = all.iter().max_by_key(|record| record.recent.last().copied());
        latest
            .filter(|record| record.best.is_some())
            .map_or(Level::ChildsPlay, |record| record.level)
    })
}
