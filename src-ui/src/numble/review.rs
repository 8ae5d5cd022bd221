//! The sheets of the coach and of trends.

use mikla_core::{
    app::{
        numble::{Cue, Event},
        review::Review,
    },
    texts,
};
use sycamore::prelude::*;

use super::{
    board::ClueRow,
    context::{Numble, on_cue, send},
    wording,
};
use crate::{
    guessing::{Coaching, Trends},
    text::t,
    widgets::{controls::Working, dialog::Sheet},
};

#[component(inline_props)]
pub fn CoachDialog(open: Signal<bool>) -> View {
    let numble = use_context::<Numble>();
    let analysis = ask(open, Event::Coach, move |review| match review {
        Review::Analysis(puzzle, found) => numble.about(|it| it.puzzle == puzzle)?.then_some(found),
        _ => None,
    });
    let content = move || {
        view! {
            match analysis.get_clone() {
                Some(analysis) => Coaching(analysis=analysis, row=|clues| view! { ClueRow(clues=clues) }),
                None => Working {},
            }
        }
    };
    view! { Sheet(open=open, title=t(texts::COACH), content=content) }
}

#[component(inline_props)]
pub fn TrendsDialog(open: Signal<bool>) -> View {
    let numble = use_context::<Numble>();
    let insights = ask(open, Event::Insights, |review| {
        if let Review::Insights(_, found) = review { Some(*found) } else { None }
    });
    let content = move || {
        let mode = untrack(|| wording::category(numble.variant(), numble.source()));
        View::from_dynamic(move || match (insights.get_clone(), mode.clone()) {
            (Some(insights), mode) => view! { Trends(insights=insights, mode=mode) },
            (None, _) => view! { Working {} },
        })
    };
    view! { Sheet(open=open, title=t(texts::TRENDS), content=content) }
}

/// Sends the event whenever the sheet opens, and gives the answer once it has come.
fn ask<T: 'static>(
    open: Signal<bool>,
    event: Event,
    pick: impl Fn(Review) -> Option<T> + 'static,
) -> ReadSignal<Option<T>> {
    let answer = create_signal(None);
    create_effect(move || {
        if open.get() {
            answer.set(None);
            send(event.clone());
        }
    });
    on_cue(move |cue| {
        if let Cue::Review(review) = cue
            && let Some(found) = pick(review)
        {
            answer.set(Some(found));
        }
    });
    *answer
}
