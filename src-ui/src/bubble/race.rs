//! Racing a ghost: choosing one, and its progress beside the player's.

use mikla_core::{
    app::bubble::{self, Event, LevelRecord, Race, Scorecard, Stage},
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::events::send;
use crate::{
    text::{Text, rival_score, seconds, t, t_with},
    widgets::{
        controls::{Button, Figure},
        dialog::Sheet,
    },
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
        let best = |LevelRecord { level, best, .. }| {
            let time = seconds(best?.time_ms);
            Some(view! {
                button(class="button", on:click=move |_| send(Event::Race(Some(level)))) {
                    span { (level.name()) } " " b { (time) }
                }
            })
        };
        let own = Vec::from_iter(levels.get_clone().into_iter().filter_map(best));
        let (has_own, friends) = (!own.is_empty(), challenge.get());
        view! {
            match friends {
                Some(race) => Challenge(race=race),
                None => p { Text(key=texts::RACE_ABOUT) },
            }
            if has_own {
                h3 { Text(key=texts::RACE_CHOOSE) }
                div(class="ghosts") { (own) }
            } else if friends.is_none() {
                p { b { Text(key=texts::RACE_NONE) } }
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::RACE), content=content) }
}

/// It may be all that a newcomer has read of the game.
#[component(inline_props)]
fn Challenge(race: Race) -> View {
    let how_it_went = match race.score {
        Score::Time { ms } => view! { Figure(name=t(texts::RACE_TO_BEAT), value=seconds(ms)) },
        _ => View::new(),
    };
    let ending = (!matches!(race.score, Score::Time { .. })).then(|| rival_score(race.score));
    view! {
        div(class="friends-round") {
            h3 { Text(key=texts::RACE_CHALLENGED) }
            dl(class="figures") { Figure(name=t(texts::BUBBLE_LEVEL), value=race.level.name().into()) (how_it_went) }
            if let Some(ending) = ending { p { b { (ending) } } }
            p { Text(key=texts::RACE_FRIEND_ABOUT) }
            Button(class="button primary", label=t(texts::RACE_START), on_press=|| send(Event::Race(None)))
        }
    }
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

pub fn verdict(race: Race, own: &Scorecard) -> String {
    let with = |key, ms: u64| t_with(key, &[("time", &seconds(ms as u32))]);
    let theirs = match race.score {
        Score::Time { ms } if !race.is_own => with(texts::RACE_FRIEND_TOOK, ms.into()),
        score => rival_score(score),
    };
    let outcome = match race.behind_ms(own) {
        Some(0) => t(texts::RACE_TIE).into(),
        Some(ms @ ..0) => with(texts::RACE_AHEAD, ms.unsigned_abs()),
        Some(ms) => with(texts::RACE_BEHIND, ms.unsigned_abs()),
        None if own.was_paused && own.outcome.is_ok() => t(texts::RACE_PAUSED).into(),
        None => return theirs,
    };
    format!("{theirs} · {outcome}")
}

#[component]
pub fn ChallengeButton() -> View {
    view! { Button(class="button wide", label=t(texts::RACE_CHALLENGE), on_press=|| send(Event::Challenge)) }
}
