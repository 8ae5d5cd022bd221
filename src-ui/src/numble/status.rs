//! The line above the board: which puzzle this is, how it ended, and what else is on offer.

use mikla_core::{
    app::{
        PuzzleView,
        numble::{Ending, Event, GameView, SprintClock},
    },
    guessing::{Hint, Tip},
    numble::Variant,
    puzzle::Source,
    texts,
};
use sycamore::prelude::*;

use super::{
    context::{Numble, send},
    wording,
};
use crate::{
    clock,
    text::{Text, day_and_month, minutes, rival_score, t, t_with},
    widgets::{
        controls::{Button, Countdown, IconButton},
        icons,
        onward::Onward,
        sharing::ShareButton,
    },
};

#[component]
pub fn StatusLine() -> View {
    let numble @ Numble { view, .. } = use_context();
    let serial =
        create_selector(move || view.with(|view| view.game.as_ref().map(|it| it.board.serial)));
    let opened_over = create_memo(on(serial, move || numble.ending().is_some()));
    let facts = create_selector(move || (numble.about(Clone::clone), numble.ending()));
    View::from_dynamic(on((serial, facts), move || match facts.get_clone() {
        (Some(about), ending) => {
            view! { Line(about=about, ending=ending, opened_over=opened_over.get()) }
        }
        (None, _) => view! { SprintLine {} },
    }))
}

#[component(inline_props)]
fn Line(about: PuzzleView, #[prop(!optional)] ending: Option<Ending>, opened_over: bool) -> View {
    let numble @ Numble { view, open } = use_context();
    let PuzzleView { offer, is_own, can_give_up, .. } = about;
    let (variant, source) = (untrack(|| numble.variant()), about.puzzle.source());
    let name = name(&about, variant);
    let title = ending.as_ref().map_or_else(|| name.clone(), wording::verdict);
    let (is_daily, is_over) = (source == Source::Daily, ending.is_some());
    let takes_hints =
        view.with_untracked(|view| view.game.iter().any(|game| game.has_hint.is_some()));
    let awaits_next = is_daily && !offer.is_some_and(|offer| offer.is_todays);
    // The verdict waits for the last row to turn over.
    let late = if is_over && !opened_over { " late" } else { "" };
    let lost = if ending.iter().any(|it| !it.score.is_win()) { " lost" } else { "" };
    let class = format!("status{late}{lost}");
    view! {
        div(class=class, data-personal="") {
            p {
                strong { (title) }
                span { if !is_over { Terms {} } else if awaits_next { NextIn {} } else { (name) } }
            }
            match (source, is_over, offer) {
                _ if is_own => IconButton(icon=icons::SHARE, label=t(texts::CHALLENGE_A_FRIEND), on_press=|| send(Event::PassOn)),
                (_, false, _) if takes_hints => HintButton {},
                (_, _, Some(offer)) => Button(
                    label=if offer.is_todays { t(texts::PLAY_TODAYS) } else { t(texts::FINISH_YESTERDAYS) },
                    on_press=|| send(Event::TakeOffer),
                ),
                (Source::Archive | Source::Dealt, true, None) => NextButton(class="button small primary"),
                _ => {}
            }
            if can_give_up {
                IconButton(icon=icons::FLAG, label=t(texts::BUBBLE_GIVE_UP), on_press=move || open.give_up.set(true))
            }
            if is_over && (is_daily || source == Source::Challenge) {
                ShareButton(class="button small primary", is_reply=!is_daily, on_press=|| send(Event::Share))
            }
        }
    }
}

fn name(about: &PuzzleView, variant: Variant) -> String {
    let (source, day) = (about.puzzle.source(), about.puzzle.day().map(|day| day.get()));
    let number = day.map(|day| t_with(texts::PUZZLE_NAME, &[("n", &day)]));
    match (source, day) {
        _ if about.is_own => t(texts::CHALLENGE_OWN).into(),
        (Source::Daily, Some(day)) if variant != Variant::Classic => {
            format!("{} {day}", variant.name())
        }
        (Source::Daily, _) => joined([number]),
        _ => joined([Some(wording::category(variant, Some(source))), number]),
    }
}

#[component]
fn SprintLine() -> View {
    let Numble { view, open } = use_context();
    let sprint = create_selector(move || {
        view.with(|view| view.stage.sprint().map(|it| (it.solved, it.clock)))
    });
    let clock = create_selector(move || sprint.get().map_or(SprintClock::Over, |sprint| sprint.1));
    let left = clock::seconds_left(move || left_ms(clock.get()));
    let best = create_selector(move || {
        view.with(|view| view.sprint_records.get(&view.stage.sprint()?.operators).copied())
    });
    let note = create_memo(move || match sprint.get() {
        Some((_, SprintClock::Paused { .. })) => t(texts::SPRINT_PAUSED).into(),
        sprint => joined([
            Some(t_with(texts::SPRINT_SO_FAR, &[("n", &sprint.map_or(0, |sprint| sprint.0))])),
            best.get().map(|n| t_with(texts::SPRINT_BEST_IS, &[("n", &n)])),
        ]),
    });
    let is_open = create_selector(move || clock.get() != SprintClock::Over);
    view! {
        div(class="status") {
            p { strong { Text(key=texts::SPRINT) } span { (note) } }
            b(class="sprint-clock", role="timer", aria-label=t(texts::BUBBLE_TIME_LEFT)) { (move || minutes(left.get())) }
            if is_open.get() {
                Button(label=t(texts::SPRINT_SKIP), on_press=|| send(Event::GiveUp))
            } else {
                Button(class="button small primary", label=t(texts::PLAY_ANOTHER), on_press=move || open.sprint.set(true))
            }
        }
    }
}

pub fn left_ms(clock: SprintClock) -> u64 {
    match clock {
        SprintClock::Running { deadline_ms } => deadline_ms.saturating_sub(clock::steady_ms()),
        SprintClock::Paused { left_ms } => left_ms.into(),
        SprintClock::Over => 0,
    }
}

/// The date and the terms of an open game, or its hints once it has some.
#[component]
fn Terms() -> View {
    let Numble { view, .. } = use_context();
    let terms = |about: &PuzzleView, game: &GameView| {
        let date = about.puzzle.day().map(|day| match about.is_yesterdays {
            true => t(texts::YESTERDAYS).into(),
            false => day_and_month(day.date()),
        });
        let rival = about.rival.as_ref().map(|rival| rival_score(rival.score));
        tips(game)
            .unwrap_or_else(|| joined([date, rival, game.hard.then(|| t(texts::HARD_MODE).into())]))
    };
    create_selector(move || {
        view.with(|view| Some(terms(view.stage.puzzle()?, view.game.as_ref()?))).unwrap_or_default()
    })
    .into()
}

#[component]
fn NextIn() -> View {
    view! { Text(key=texts::NEXT_IN) " " Countdown(until_unix_ms=use_next_daily()) }
}

fn use_next_daily() -> ReadSignal<i64> {
    let numble = use_context::<Numble>();
    create_selector(move || numble.about(|about| about.next_daily_unix_ms).unwrap_or_default())
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The hints that the row itself does not show.
fn tips(game: &GameView) -> Option<String> {
    let worded = |&Hint { tip, .. }| (!matches!(tip, Tip::Tile { .. })).then(|| wording::tip(tip));
    Some(joined(game.board.hints.iter().map(worded))).filter(|tips| !tips.is_empty())
}

#[component]
fn HintButton() -> View {
    let Numble { view, .. } = use_context();
    let is_spent = create_selector(move || {
        view.with(|view| view.game.iter().all(|it| it.has_hint != Some(true)))
    });
    view! {
        button(class="button small", data-repeats="", disabled=is_spent, on:click=|_| send(Event::Hint)) { Text(key=texts::HINT) }
    }
}

/// The foot of a sheet: what comes next, and Share.
#[component]
pub fn WayOn() -> View {
    let numble = use_context::<Numble>();
    let next_daily = use_next_daily();
    let next = create_selector(move || {
        (numble.source(), numble.about(|about| about.offer).flatten(), numble.ending().is_some())
    });
    let is_reply =
        create_selector(move || next.get().2.then(|| numble.source() == Some(Source::Challenge)));
    let onward = create_selector(move || numble.about(|about| about.next).flatten());
    view! {
        div(class="sheet-actions") {
            match next.get() {
                (_, Some(offer), _) => Button(
                    class="button",
                    label=if offer.is_todays { t(texts::PLAY_TODAYS) } else { t(texts::FINISH_YESTERDAYS) },
                    on_press=|| send(Event::TakeOffer),
                ),
                (Some(Source::Daily), None, _) => p(class="next-puzzle") {
                    small { Text(key=texts::NEXT_NUMBLE) }
                    Countdown(until_unix_ms=next_daily)
                },
                (_, None, true) => NextButton(class="button"),
                _ => {}
            }
            if let Some(is_reply) = is_reply.get() {
                ShareButton(class=if onward.get().is_some() { "button" } else { "button primary" }, is_reply=is_reply, on_press=|| send(Event::Share))
            }
            if let Some(next) = onward.get() { Onward(next=next) }
        }
    }
}

/// The way on from a finished game that is not the daily.
#[component(inline_props)]
fn NextButton(class: &'static str) -> View {
    let numble @ Numble { open, .. } = use_context();
    let go_on = move || match numble.source() {
        Some(Source::Dealt) => send(Event::Practise(numble.variant())),
        source => {
            open.close_all_but_help();
            if source == Some(Source::Challenge) { open.challenge } else { open.archive }.set(true);
        }
    };
    view! { Button(class=class, label=t(texts::PLAY_ANOTHER), on_press=go_on) }
}
