//! The frame, and which part of a session is shown.

use std::mem::discriminant;

use mikla_core::{
    app::bubble::{self, Event, TrainingStage},
    bubble::{Drill, GRIDS_IN_SESSION},
    texts,
};
use sycamore::prelude::*;

use super::{report::Report, setup::Setup, table::Table};
use crate::{
    bubble::{
        discard::Discard,
        events::{self, send},
    },
    text::{Text, t, t_with},
    widgets::{
        controls::{Button, IconButton},
        icons,
        input::{focus_first, on_key},
    },
};

#[component(inline_props)]
pub fn Training(training: ReadSignal<bubble::Training>) -> View {
    let step_back = move || events::step_back(training.with(bubble::Training::step_back));
    on_key(move |event| (event.key() == "Escape").then(step_back).is_some());
    let part = create_selector(move || training.with(|it| discriminant(&it.stage)));
    let title = create_selector(move || {
        training.with(|it| match it.stage {
            TrainingStage::Setup | TrainingStage::Report => t(texts::TRAIN).into(),
            _ => t_with(
                texts::TRAIN_GRID,
                &[("n", &(it.grids.len() + 1)), ("of", &GRIDS_IN_SESSION)],
            ),
        })
    });
    let shown = move || {
        part.track();
        untrack(|| match training.with(|it| it.stage.clone()) {
            TrainingStage::Setup => view! { Setup(training=training) },
            TrainingStage::Running { .. } => view! { Table(training=training) },
            TrainingStage::Paused => view! { Paused(drill=training.with(|it| it.drill)) },
            TrainingStage::Report => view! { Report(training=training.get_clone()) },
        })
    };
    view! {
        header { IconButton(icon=icons::BACK, label=t(texts::BACK), on_press=step_back) h1 { (title) } }
        (shown)
    }
}

#[component(inline_props)]
fn Paused(drill: Drill) -> View {
    let cover = create_node_ref();
    on_mount(move || focus_first(cover));
    view! {
        main(class="training") {
            div(class="cover", r#ref=cover) {
                h2 { Text(key=texts::BUBBLE_PAUSED) }
                Button(class="button primary", label=t(texts::BUBBLE_RESUME), on_press=|| send(Event::Resume))
                Discard(label=t(texts::TRAIN_END), note=t(texts::TRAIN_END_NOTE), event=Event::Train(Some(drill)))
            }
        }
    }
}
