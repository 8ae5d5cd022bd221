//! A grid in training. It shows no clock, which would draw the eye away.

use mikla_core::{
    app::bubble::{self, Cue, TrainingStage},
    bubble::{Drill, Face, Order},
    texts,
};
use sycamore::prelude::*;

use crate::{
    bubble::{
        art::tint,
        events::{on_cue, tap},
        grid::Frame,
        wording::cell_position,
    },
    hooks::Timer,
    text::{Text, t, t_count, t_with},
    widgets::messages::announce,
};

/// Long enough for the cross to be seen once the finger has lifted.
const MISS_MS: u64 = 600;

fn spoken(face: Face) -> String {
    if let Face::Square(n) = face {
        t_with(texts::TRAIN_SQUARE, &[("n", &n)])
    } else {
        face.to_string()
    }
}

fn class(face: Face) -> &'static str {
    if matches!(face, Face::Square(_)) { "ball square" } else { "ball" }
}

#[component(inline_props)]
pub fn FaceBall(face: Face) -> View {
    let (label, text) = (spoken(face), face.to_string());
    view! { b(class=class(face), role="img", aria-label=label) { (text) } }
}

#[component(inline_props)]
pub fn Table(training: ReadSignal<bubble::Training>) -> View {
    let drill = training.with_untracked(|it| it.drill);
    let running = move || match training.with(|it| it.stage.clone()) {
        TrainingStage::Running { faces, next, errors } => (faces, next, errors),
        _ => (Vec::new(), drill.face(0), 0),
    };
    let running = create_selector(running);
    let next = create_selector(move || running.with(|it| it.1));
    create_effect(move || announce(t_with(texts::BUBBLE_NEXT_IS, &[("n", &spoken(next.get()))])));
    let errors =
        create_selector(move || running.with(|it| t_count(texts::BUBBLE_WRONG_TAPS, it.2)));
    let (missed, settle) = (create_signal(None), Timer::new());
    on_cue(move |cue| {
        if let Cue::Missed { cell } = cue {
            missed.set(Some(cell));
            settle.set(MISS_MS, move || missed.set(None));
        }
    });
    let cell = |index: usize| {
        let face = create_selector(move || running.with(|it| it.0.get(index).copied().flatten()));
        view! { Cell(drill=drill, index=index, face=face, missed=*missed) }
    };
    let cells = Vec::from_iter((0..drill.cells().into()).map(cell));
    view! {
        main(class="round") {
            div(class="gauges") {
                p(class="next-face") { small { Text(key=texts::BUBBLE_NEXT) } match next.get() { face => FaceBall(face=face) } }
                p(class="errors") { (errors) }
            }
            div(class="field") {
                Frame(side=drill.side.into(), is_running=*create_signal(true), on_tap=tap, cells=cells)
                if drill.has_dot { i(class=if drill.side.is_multiple_of(2) { "dot" } else { "dot low" }, prop:style=format!("--side: {}", drill.side)) }
            }
        }
    }
}

#[component(inline_props)]
fn Cell(
    drill: Drill,
    index: usize,
    face: ReadSignal<Option<Face>>,
    missed: ReadSignal<Option<usize>>,
) -> View {
    let side = usize::from(drill.side);
    let (position, value) = (cell_position(side, index), index.to_string());
    let name = face.map(|face| face.map(spoken).unwrap_or_default());
    let label =
        move || format!("{}, {position}", face.get().map_or(t(texts::EMPTY).into(), spoken));
    // Where colour tells the two runs apart, no other is used.
    let tint = (drill.order != Order::Alternating).then(|| tint(index / side, index % side));
    view! {
        button(
            class=if missed.get() == Some(index) { "cell missed" } else { "cell" },
            data-cell=name.get_clone(),
            data-motion=(face.get().is_none() && !drill.reshuffles).then_some("pop"),
            value=value,
            aria-label=label,
            tabindex="-1",
        ) {
            span(class=face.get().map_or("ball", class), data-tint=tint.clone()) { (face.get().map(|face| face.to_string()).unwrap_or_default()) }
        }
    }
}
