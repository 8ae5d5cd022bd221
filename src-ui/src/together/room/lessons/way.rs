//! The overview's way to the lessons, whose code a page fetches only once they are wanted.

use mikla_core::{app::Route, texts};
use sycamore::prelude::*;

use crate::{
    lazy::{OnDemand, Slot},
    text::t,
    together::context::Together,
    widgets::{controls::Way, icons},
};

#[derive(Clone, Copy)]
pub(super) struct IsOpen(pub Signal<bool>);

#[component]
pub fn Lessons() -> View {
    let (Together { view, .. }, open) = (use_context(), create_signal(false));
    provide_context(IsOpen(open));
    let is_wanted =
        create_selector(move || open.get() || view.with(|view| view.offered_lesson.is_some()));
    view! {
        section(class="ways") {
            Way(icon=icons::BOOK, name=t(texts::LESSONS), note=t(texts::LESSONS_NOTE), on_press=move || open.set(true))
        }
        OnDemand(slot=Slot::Dialogs(Route::Together), is_wanted=is_wanted)
    }
}
