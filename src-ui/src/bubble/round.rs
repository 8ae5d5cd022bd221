//! A round: the next number and the clock, the grid, and what covers it.

use mikla_core::app::{
    self as core,
    bubble::{Cue, Event, Grid, Stage},
};

use super::{grid, scorecard, send};
use crate::{
    app, clock,
    prelude::*,
    reactive::{only_if, part, redraw},
    text::{minutes, t, t_count, t_with},
    widgets::{
        controls::{button, icon_button},
        icons,
        input::{focus, on_key},
        messages::announce,
    },
};

pub fn round(state: ReadSignal<Grid>) -> View {
    let stage = part(state, |grid| grid.stage.clone());
    let level = part(state, |grid| grid.level);
    on_key(move |event| {
        match (event.key().as_str(), stage.get_clone()) {
            ("Escape" | "p" | "P", Stage::Running { .. }) => send(Event::Pause),
            ("p" | "P", Stage::Paused { .. }) => send(Event::Resume),
            ("Escape", _) if !event.repeat() => send(Event::Leave),
            _ => return false,
        }
        true
    });
    announce_cues();

    let title = part(state, title);
    let mood = move || match stage.get_clone() {
        Stage::Running { hurry: true, .. } => "round hurry",
        Stage::Over(card) if card.outcome.is_err() => "round lost",
        _ => "round",
    };
    let back = icon_button(icons::BACK, t("bubble-levels"), || send(Event::Leave));
    let pause = only_if(
        move || stage.with(|stage| matches!(stage, Stage::Running { .. })),
        || icon_button(icons::PAUSE, t("bubble-pause"), || send(Event::Pause)),
    );
    let gauges = gauges(state);
    let field = (
        redraw(move || level.get(), move |level| grid::grid(state, level)),
        count(stage),
        only_if(move || matches!(stage.get_clone(), Stage::Paused { .. }), paused),
    );
    let scorecard = scorecard::dialog(state);
    view! {
        header { (back) h1 { (title.get()) } (pause) }
        main(class=mood()) { (gauges) div(class="field") { (field) } }
        (scorecard)
    }
}

pub fn title(grid: &Grid) -> &'static str {
    if grid.is_daily { t("bubble-daily") } else { grid.level.name() }
}

fn announce_cues() {
    app::on_cue(|cue| match cue {
        core::Cue::Bubble(Cue::Go) => announce(t("bubble-go").into()),
        core::Cue::Bubble(Cue::Popped { number, of }) if number < of => {
            announce(t_with("bubble-next-is", &[("n", &(number + 1))]));
        }
        core::Cue::Bubble(Cue::Reshuffled) => announce(t("bubble-reshuffled").into()),
        core::Cue::Bubble(Cue::Hurry { seconds_left: 10 }) => {
            announce(t_count("bubble-seconds-left", 10))
        }
        _ => {}
    });
}

fn gauges(state: ReadSignal<Grid>) -> View {
    let (next, last) =
        (part(state, |grid| grid.next_number), part(state, |grid| grid.level.numbers()));
    let clock = part(state, |grid| (grid.stage.clone(), grid.level.limit_ms()));
    let left = clock::seconds_left(move || match clock.get_clone() {
        (Stage::Countdown(_), limit_ms) => limit_ms.into(),
        (Stage::Running { deadline_ms, .. }, _) => deadline_ms.saturating_sub(clock::steady_ms()),
        (Stage::Paused { left_ms }, _) => left_ms.into(),
        (Stage::Over(card), _) => card.left_ms.into(),
    });
    let bar = move || {
        let percent = left.get() * 100_000 / u64::from(clock.with(|(_, limit_ms)| *limit_ms));
        format!("width: {percent}%")
    };
    view! {
        div(class="gauges") {
            p(class="next-number") {
                small { (t("bubble-next")) }
                b(class="ball", data-next="") { (next.get().to_string()) }
                small { "/ " (last.get().to_string()) }
            }
            p(class="time", role="timer", aria-label=t("bubble-time-left")) {
                (minutes(left.get()))
            }
            div(class="time-bar") { i(prop:style=bar()) }
        }
    }
}

fn count(stage: ReadSignal<Stage>) -> View {
    let count =
        move || if let Stage::Countdown(count) = stage.get_clone() { Some(count) } else { None };
    redraw(count, |count| {
        count.map(|count| view! {
            div(class="cover count") { b(class="ball", data-tint=count.to_string()) { (count) } }
        }).into()
    })
}

fn paused() -> View {
    let resume = create_node_ref();
    on_mount(move || focus(resume));
    view! {
        div(class="cover paused") {
            h2 { (t("bubble-paused")) }
            p { (t("bubble-paused-note")) }
            button(class="button primary", r#ref=resume, on:click=|_| send(Event::Resume)) { (t("bubble-resume")) }
            (button("button", t("bubble-give-up"), || send(Event::Leave)))
        }
    }
}
