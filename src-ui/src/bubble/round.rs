//! A round: the next number and the clock, the grid, and what covers it.

use mikla_core::{
    app::{
        self as core,
        bubble::{self, Cue, Event, Stage},
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    discard::Discard,
    events::{self, on_cue, send, tap},
    grid::Grid,
    race::Lanes,
    scorecard::ScorecardDialog,
    wording::grid_name,
};
use crate::{
    app, clock,
    text::{Text, minutes, t, t_count, t_with},
    widgets::{
        controls::{Button, HomeButton, IconButton},
        icons,
        input::{focus, on_key},
        messages::announce,
        show_let::ShowLet,
    },
};

#[component(inline_props)]
pub fn Round(grid: ReadSignal<bubble::Grid>) -> View {
    let stage = create_selector(move || grid.with(|grid| grid.stage.clone()));
    let step_back = move || events::step_back(grid.with(bubble::Grid::step_back));
    on_key(move |event| {
        match (event.key().as_str(), stage.get_clone()) {
            ("p" | "P", Stage::Running { .. }) => send(Event::Pause),
            ("p" | "P", Stage::Paused { .. }) => send(Event::Resume),
            ("Escape", _) => step_back(),
            _ => return false,
        }
        true
    });
    let earned = create_signal(Vec::new());
    on_cue(move |cue| {
        announce_cue(cue);
        if cue == Cue::Go {
            earned.set(Vec::new());
        }
    });
    app::on_cue(move |cue| {
        if let core::Cue::Earned(achievement) = *cue {
            earned.update(|all| all.push(achievement));
        }
    });
    let is_daily = create_selector(move || grid.with(|grid| grid.daily.is_some()));

    let level = create_selector(move || grid.with(|grid| grid.level));
    let name = create_selector(move || grid.with(grid_name));
    let is_running = create_selector(move || matches!(stage.get_clone(), Stage::Running { .. }));
    let is_paused = create_selector(move || matches!(stage.get_clone(), Stage::Paused { .. }));
    let class = move || match stage.get_clone() {
        Stage::Running { hurry: true, .. } => "round hurry",
        Stage::Over(card) if card.outcome.is_err() => "round lost",
        _ => "round",
    };
    let scorecard =
        move || if let Stage::Over(card) = stage.get_clone() { Some(*card) } else { None };
    view! {
        header {
            if is_paused.get() {
                HomeButton {}
            } else {
                IconButton(icon=icons::BACK, label=t(texts::BUBBLE_LEVELS), on_press=step_back)
            }
            h1 { (name) }
            if is_running.get() {
                IconButton(icon=icons::PAUSE, label=t(texts::BUBBLE_PAUSE), on_press=|| send(Event::Pause))
            }
        }
        main(class=class) {
            Gauges(grid=grid)
            div(class="field") {
                match level.get() { level => Grid(grid=grid, level=level, on_tap=tap) }
                match stage.get_clone() {
                    Stage::Countdown(count) => div(class="cover count") {
                        b(class="ball", data-tint=count.to_string()) { (count) }
                    },
                    Stage::Paused { .. } => Paused(is_daily=is_daily.get(), is_race=grid.with_untracked(|it| it.race.is_some())),
                    Stage::Running { .. } | Stage::Over(_) => {}
                }
            }
        }
        ShowLet(
            value=scorecard,
            view=move |card| view! {
                ScorecardDialog(card=card, level=level.get(), is_daily=is_daily.get(), race=grid.with_untracked(|grid| grid.race), earned=*earned)
            },
        )
    }
}

pub fn announce_cue(cue: Cue) {
    match cue {
        Cue::Count(count) => announce(count.to_string()),
        Cue::Won | Cue::Lost(_) => announce(String::new()),
        Cue::Go => announce(t(texts::BUBBLE_GO).into()),
        Cue::Popped { number, of } if number < of => {
            announce(t_with(texts::BUBBLE_NEXT_IS, &[("n", &(number + 1))]));
        }
        Cue::Reshuffled => announce(t(texts::BUBBLE_RESHUFFLED).into()),
        Cue::Hurry { seconds_left: 10 } => announce(t_count(texts::BUBBLE_SECONDS_LEFT, 10)),
        _ => {}
    }
}

#[component(inline_props)]
fn Gauges(grid: ReadSignal<bubble::Grid>) -> View {
    let next = create_selector(move || grid.with(|grid| grid.next_number.to_string()));
    let last = create_selector(move || grid.with(|grid| grid.level.numbers().to_string()));
    let clock =
        create_selector(move || grid.with(|grid| (grid.stage.clone(), grid.level.limit_ms())));
    let left = clock::seconds_left(move || match clock.get_clone() {
        (Stage::Countdown(_), limit_ms) => limit_ms.into(),
        (Stage::Running { deadline_ms, .. }, _) => deadline_ms.saturating_sub(clock::steady_ms()),
        (Stage::Paused { left_ms }, _) => left_ms.into(),
        (Stage::Over(card), _) => card.left_ms.into(),
    });
    let race = create_selector(move || {
        grid.with(|grid| grid.race.map(|race| bubble::Race { popped: 0, ..race }))
    });
    let time = left.map(|&seconds| minutes(seconds));
    let bar = move || {
        let percent = left.get() * 100_000 / u64::from(clock.with(|(_, limit_ms)| *limit_ms));
        format!("width: {percent}%")
    };
    view! {
        div(class="gauges") {
            p(class="next-number") {
                small { Text(key=texts::BUBBLE_NEXT) }
                b(class="ball", data-next="") { (next) }
                small { "/ " (last) }
            }
            p(class="time", role="timer", aria-label=t(texts::BUBBLE_TIME_LEFT)) { (time) }
            match race.get() {
                Some(race) => Lanes(grid=grid, race=race),
                None => div(class="time-bar") { i(prop:style=bar) },
            }
        }
    }
}

#[component(inline_props)]
fn Paused(is_daily: bool, is_race: bool) -> View {
    let resume = create_node_ref();
    on_mount(move || focus(resume));
    view! {
        div(class="cover paused") {
            h2 { Text(key=texts::BUBBLE_PAUSED) }
            p { Text(key=if is_race { texts::RACE_PAUSED } else { texts::BUBBLE_PAUSED_NOTE }) }
            button(class="button primary", r#ref=resume, on:click=|_| send(Event::Resume)) {
                Text(key=texts::BUBBLE_RESUME)
            }
            if is_daily {
                Discard(label=t(texts::BUBBLE_GIVE_UP), note=t(texts::BUBBLE_GIVE_UP_DAILY), event=Event::Leave)
            } else {
                Button(class="button", label=t(texts::BUBBLE_GIVE_UP), on_press=|| send(Event::Leave))
            }
        }
    }
}
