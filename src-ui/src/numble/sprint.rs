//! Before a sprint, its operators; after it, the score.

use mikla_core::{
    app::numble::{Event, SprintClock, SprintView},
    marks::clues,
    texts,
};
use sycamore::prelude::*;

use super::{
    board::ClueRow,
    context::{Numble, send},
    status::left_ms,
    wording::{self, spoken},
};
use crate::{
    guessing::wording::glyph,
    text::{Text, minutes, number, t, t_with},
    widgets::{
        controls::{Button, Figure},
        dialog::Sheet,
        sharing::ShareButton,
    },
};

const OPERATORS: &str = "+-*/";

#[component(inline_props)]
pub fn SprintDialog(open: Signal<bool>) -> View {
    let (numble @ Numble { view, .. }, chosen) =
        (use_context(), create_signal(String::from(OPERATORS)));
    let sprint = create_selector(move || {
        view.with(|view| view.open_sprint.clone().or(view.stage.sprint().cloned()))
    });
    create_effect(move || {
        if open.get() {
            send(Event::PauseSprint);
        }
    });
    // It stays as it was while it fades, and follows the sprint while it is open.
    let shown = create_signal(None);
    create_effect(move || {
        if open.get() {
            shown.set(sprint.get_clone());
        }
    });
    let shown = create_selector(move || shown.get_clone());
    let best = create_selector(move || {
        let operators =
            String::from_iter(OPERATORS.chars().filter(|&it| chosen.with(|all| all.contains(it))));
        view.with(|view| view.sprint_records.get(&operators).copied())
    });
    let best = best.map(|best| {
        best.map_or(t(texts::BUBBLE_NO_RECORD).into(), |n| {
            t_with(texts::SPRINT_BEST_WITH, &[("n", &n)])
        })
    });
    let body = move || {
        let sprint = shown.get_clone();
        let is_over = sprint.as_ref().is_some_and(|sprint| sprint.clock == SprintClock::Over);
        let is_open = sprint.is_some() && !is_over;
        let last =
            untrack(|| numble.ending()).map(|ending| wording::answers(&ending)).unwrap_or_default();
        let (class, start) = match is_open {
            true => ("button", t(texts::SPRINT_START_AFRESH)),
            false => ("button primary", t(texts::SPRINT_START)),
        };
        let operators = Vec::from_iter(
            OPERATORS.chars().map(|symbol| view! { Operator(symbol=symbol, chosen=chosen) }),
        );
        view! {
            match sprint {
                Some(sprint) if is_open => SoFar(sprint=sprint),
                Some(sprint) => Score(sprint=sprint, last=last),
                None => {
                    p { Text(key=texts::SPRINT_HELP) }
                    ol(class="help-examples") {
                        li { ClueRow(clues=clues("4*7=28", "6*4=24")) ClueRow(clues=clues("4*7=28", "4*7=28")) p { Text(key=texts::SPRINT_EXAMPLE) } }
                    }
                }
            }
            h3 { Text(key=texts::SPRINT_OPERATORS) }
            div(class="choice operators", role="group", aria-label=t(texts::SPRINT_OPERATORS), data-repeats="") { (operators) }
            p(class="note", aria-live="polite") { (best) }
            div(class="sheet-actions") {
                Button(class=class, label=start, on_press=move || send(Event::StartSprint(chosen.get_clone())))
                if is_open { Button(class="button primary", label=t(texts::BUBBLE_RESUME), on_press=|| send(Event::ResumeSprint)) }
                if is_over { ShareButton(class="button", on_press=|| send(Event::Share)) }
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::SPRINT), content=move || View::from_dynamic(body)) }
}

#[component(inline_props)]
fn SoFar(sprint: SprintView) -> View {
    let left = minutes(left_ms(sprint.clock).div_ceil(1000));
    view! {
        dl(class="figures") {
            Figure(name=t(texts::SPRINT_SOLVED), value=number(sprint.solved))
            Figure(name=t(texts::BUBBLE_TIME_LEFT), value=left)
        }
        p(class="note") { Text(key=texts::SPRINT_OPEN) }
    }
}

#[component(inline_props)]
fn Score(sprint: SprintView, last: String) -> View {
    let SprintView { solved, best, .. } = sprint;
    let last = t_with(texts::SPRINT_LAST, &[("answer", &last)]);
    let headline = if solved > best.unwrap_or(0) {
        t(texts::SPRINT_NEW_BEST)
    } else {
        t(texts::BUBBLE_TIME_UP)
    };
    view! {
        p(class="lead") { (headline) }
        dl(class="figures") {
            Figure(name=t(texts::SPRINT_SOLVED), value=number(solved))
            Figure(name=t(texts::BUBBLE_BEST), value=number(best.unwrap_or(0).max(solved)))
        }
        p { (last) }
    }
}

/// The last one stays on.
#[component(inline_props)]
fn Operator(symbol: char, chosen: Signal<String>) -> View {
    let is_on = move || chosen.with(|chosen| chosen.contains(symbol));
    let toggle = move |_| {
        chosen.update(|chosen| match chosen.contains(symbol) {
            true if chosen.len() > 1 => chosen.retain(|other| other != symbol),
            true => {}
            false => chosen.push(symbol),
        });
    };
    let (label, face) = (spoken(symbol, None), glyph(symbol).to_string());
    view! { button(aria-label=label, aria-pressed=is_on().to_string(), on:click=toggle) { (face) } }
}
