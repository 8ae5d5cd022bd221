//! The coach: what each guess of a finished game was worth.

use mikla_core::{
    app::numble::{Cue, Event},
    numble::{Analysis, Reason, Step},
    texts,
};
use sycamore::prelude::*;

use super::{
    board::ClueRow,
    context::{Numble, on_cue, send},
    wording,
};
use crate::{
    text::{Text, number, t, t_count, t_with},
    widgets::{
        controls::{Figure, Working},
        dialog::Sheet,
    },
};

#[component(inline_props)]
pub fn CoachDialog(open: Signal<bool>) -> View {
    let Numble { view, .. } = use_context();
    let analysis = create_signal(None);
    create_effect(move || {
        if open.get() {
            analysis.set(None);
            send(Event::Coach);
        }
    });
    on_cue(move |cue| {
        if let Cue::Analysed { board, analysis: found } = cue
            && view.with(|view| view.game.as_ref().is_some_and(|shown| shown.board.serial == board))
        {
            analysis.set(Some(found));
        }
    });
    let content = move || {
        view! {
            match analysis.get_clone() {
                Some(analysis) => Report(analysis=analysis),
                None => Working {},
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::COACH), content=content) }
}

#[component(inline_props)]
fn Report(analysis: Analysis) -> View {
    let Analysis { steps, skill, luck } = analysis;
    let answers = steps.first().map_or(1, |step| step.before);
    let steps =
        Vec::from_iter(steps.into_iter().map(|step| view! { Guess(step=step, answers=answers) }));
    view! {
        dl(class="figures") {
            Figure(name=t(texts::SKILL), value=number(skill))
            Figure(name=t(texts::LUCK), value=luck.map_or("–".into(), number))
            Figure(name=t(texts::POSSIBLE_ANSWERS), value=number(answers))
        }
        ol(class="steps") { (steps) }
        p(class="note") { Text(key=texts::COACH_NOTE) }
    }
}

/// `answers` is how many were possible at the start.
#[component(inline_props)]
fn Guess(step: Step, answers: u32) -> View {
    // On a plain scale every guess after the first would be too small to see.
    let share = |left: u32| (100.0 * (left as f32 + 1.0).ln() / (answers as f32 + 1.0).ln()) as u32;
    let (share_before, share_after) = (share(step.before), share(step.after));
    let after = if step.after == 0 { t(texts::SOLVED).into() } else { number(step.after) };
    let left = format!("{} → {after}", number(step.before));
    let reason: String = match step.reason {
        Reason::Unbeaten => t(texts::COACH_UNBEATEN).into(),
        Reason::SureWin => t(texts::COACH_SURE_WIN).into(),
        Reason::SettlesIt => t_count(texts::COACH_SETTLES_IT, step.before),
        Reason::CouldWin => t(texts::COACH_COULD_WIN).into(),
        Reason::MoreGroups { best, own } => t_with(
            texts::COACH_MORE_GROUPS,
            &[("groups", &t_count(texts::PATTERNS, best)), ("own", &number(own))],
        ),
    };
    let best = match step.reason {
        Reason::Unbeaten => t(texts::COACH_BEST_GUESS).into(),
        _ => t_with(texts::COACH_BEST_WAS, &[("guess", &wording::printed(step.best))]),
    };
    view! {
        li {
            ClueRow(clues=step.clues)
            dl(class="meters") {
                Meter(name=t(texts::ANSWERS_LEFT), value=left, percent=share_after, trail=share_before)
                Meter(name=t(texts::SKILL), value=number(step.skill), percent=step.skill)
                if let Some(luck) = step.luck { Meter(name=t(texts::LUCK), value=number(luck), percent=luck) }
            }
            p { strong { (best) } " " (reason) if !step.is_exact { " " em { Text(key=texts::COACH_NOT_EXACT) } } }
        }
    }
}

/// `trail` is drawn behind the bar.
#[component(inline_props)]
fn Meter(name: &'static str, value: String, percent: u32, #[prop(default)] trail: u32) -> View {
    let style = format!("--share: {percent}%; --before: {trail}%");
    view! { div(prop:style=style) { dt { (name) } dd { (value) } } }
}
