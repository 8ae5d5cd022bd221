//! Racing a ghost: choosing one, and its progress beside the player's.

use mikla_core::{
    app::bubble::{self, Event, LevelRecord, Race, Stage},
    bubble::Level,
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::events::send;
use crate::{
    text::{Text, rival_score, score, seconds, t, t_with},
    widgets::{controls::Button, dialog::Sheet},
};

fn name(race: Race) -> &'static str {
    if race.is_own { t(texts::RACE_OWN) } else { t(texts::RACE_FRIEND) }
}

#[component(inline_props)]
pub fn RaceDialog(
    open: Signal<bool>,
    levels: ReadSignal<Vec<LevelRecord>>,
    challenge: ReadSignal<Option<Race>>,
) -> View {
    let content = move || {
        let way = |class, level: Level, result, best_of| {
            let label = format!("{} · {}", level.name(), score(result));
            view! { button(class=class, on:click=move |_| send(Event::Race(best_of))) { (label) } }
        };
        let best = |record: LevelRecord| {
            let time = Score::Time { ms: record.best?.time_ms };
            Some(way("button", record.level, time, Some(record.level)))
        };
        let friends =
            challenge.get().map(|race| way("button primary", race.level, race.score, None));
        let own = Vec::from_iter(levels.get_clone().into_iter().filter_map(best));
        let list = |heading: &'static str, ways: Vec<View>| view! { p { b { (heading) } } div(class="ghosts") { (ways) } };
        let lists = match (friends, own.is_empty()) {
            (Some(friends), true) => vec![list(t(texts::RACE_CHALLENGED), vec![friends])],
            (Some(friends), false) => {
                vec![
                    list(t(texts::RACE_CHALLENGED), vec![friends]),
                    list(t(texts::RACE_CHOOSE), own),
                ]
            }
            (None, true) => vec![list(t(texts::RACE_NONE), own)],
            (None, false) => vec![list(t(texts::RACE_CHOOSE), own)],
        };
        view! {
            p { Text(key=texts::RACE_ABOUT) }
            div(class="lanes") { Lane(name=t(texts::YOU), of=20, popped=*create_signal(12)) Lane(name=t(texts::RACE_GHOST), of=20, popped=*create_signal(9)) }
            p(class="note") { Text(key=texts::RACE_EXAMPLE) }
            (lists)
        }
    };
    view! { Sheet(open=open, title=t(texts::RACE), content=content) }
}

#[component(inline_props)]
pub fn Lanes(grid: ReadSignal<bubble::Grid>, race: Race) -> View {
    let own = create_selector(move || {
        grid.with(|grid| {
            if let Stage::Over(card) = &grid.stage {
                card.splits.len() as u8
            } else {
                grid.next_number - 1
            }
        })
    });
    let (ghost, of) = (
        create_selector(move || grid.with(|grid| grid.race.map_or(0, |race| race.popped))),
        race.level.numbers(),
    );
    view! { div(class="lanes") { Lane(name=t(texts::YOU), of=of, popped=own) Lane(name=name(race), of=of, popped=ghost) } }
}

#[component(inline_props)]
fn Lane(name: &'static str, of: u8, popped: ReadSignal<u8>) -> View {
    let style = move || format!("width: {}%", u32::from(popped.get()) * 100 / u32::from(of));
    view! { small { (name) } div(class="time-bar") { i(prop:style=style) } b { (popped) } }
}

/// `time_ms` is the player's, if they won with no pause.
pub fn verdict(race: Race, time_ms: Option<u32>) -> String {
    let with = |key, ms| t_with(key, &[("time", &seconds(ms))]);
    match (time_ms.map(|ms| ms / 10 * 10), race.score) {
        (Some(ms), Score::Time { ms: theirs }) if ms != theirs => {
            let margin = if ms < theirs {
                with(texts::RACE_AHEAD, theirs - ms)
            } else {
                with(texts::RACE_BEHIND, ms - theirs)
            };
            if race.is_own {
                margin
            } else {
                format!("{} · {margin}", with(texts::RACE_FRIEND_TOOK, theirs))
            }
        }
        (_, theirs) => rival_score(theirs),
    }
}

#[component]
pub fn ChallengeButton() -> View {
    view! { Button(class="button wide", label=t(texts::RACE_CHALLENGE), on_press=|| send(Event::Challenge)) }
}
