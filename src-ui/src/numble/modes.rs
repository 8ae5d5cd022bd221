//! The ways to play.

use mikla_core::{
    app::numble::Event,
    numble::{Difficulty, Mode},
};
use sycamore::prelude::*;

use super::{
    context::{Numble, send},
    wording,
};
use crate::{
    text::t,
    widgets::{
        controls::{Button, Caption, Way},
        dialog::Sheet,
        icons,
    },
};

#[component]
pub fn ModesDialog() -> View {
    let Numble { open, .. } = use_context();
    view! { Sheet(open=open.modes, title=t("ways-to-play"), content=Modes) }
}

#[component]
fn Modes() -> View {
    let Numble { view, open } = use_context();
    let switch_to = move |next: Signal<bool>| {
        move || {
            open.modes.set(false);
            next.set(true);
        }
    };
    let has_archive = view.with(|view| view.has_archive);
    view! {
        if has_archive {
            Way(icon=icons::FLAME, name=t("daily"), note=t("daily-note"), on_press=|| send(Event::Play(Mode::Daily)))
            Way(icon=icons::CALENDAR, name=t("archive"), note=t("archive-note"), on_press=switch_to(open.archive))
        }
        div(class="way") {
            Caption(icon=icons::TARGET, name=t("practice"), note=t("practice-note"))
            Difficulties {}
        }
        div(class="way") {
            Caption(icon=icons::GRID, name=t("variants"), note=t("variants-note"))
            div(class="buttons", role="group", aria-label=t("variants")) {
                if has_archive { Button(label=t("pro"), on_press=|| send(Event::Play(Mode::Pro))) }
                Button(label=t("duo"), on_press=|| send(Event::Play(Mode::Duo)))
                Button(label=t("target"), on_press=|| send(Event::Play(Mode::Target)))
                Button(label=t("sprint"), on_press=switch_to(open.sprint))
            }
        }
        Way(icon=icons::FLAG, name=t("challenges"), note=t("challenges-note"), on_press=switch_to(open.challenge))
    }
}

#[component]
pub fn Difficulties() -> View {
    let buttons = Vec::from(Difficulty::ALL.map(|difficulty| {
        let play = move || send(Event::Play(Mode::Practice(difficulty)));
        view! { Button(label=wording::difficulty(difficulty), on_press=play) }
    }));
    view! { div(class="buttons", role="group", aria-label=t("practice")) { (buttons) } }
}
