//! The ways to play.

use mikla_core::{app::numble::Event, numble::Variant};
use sycamore::prelude::*;

use super::context::{Numble, send};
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
    let variants =
        buttons(|it| it == it.base() && it != Variant::Classic && (has_archive || !it.has_daily()));
    let has_sprint = view.with(|view| view.open_sprint.is_some() && view.stage.sprint().is_none());
    view! {
        if has_sprint {
            Way(icon=icons::PAUSE, name=t("sprint-resume"), note=t("sprint-resume-note"), on_press=|| send(Event::ResumeSprint))
        }
        if has_archive {
            Way(icon=icons::FLAME, name=t("daily"), note=t("daily-note"), on_press=|| send(Event::Play(Variant::Classic)))
            Way(icon=icons::CALENDAR, name=t("archive"), note=t("archive-note"), on_press=switch_to(open.archive))
        }
        div(class="way") {
            Caption(icon=icons::TARGET, name=t("practice"), note=t("practice-note"))
            Difficulties {}
        }
        div(class="way") {
            Caption(icon=icons::GRID, name=t("variants"), note=t("variants-note"))
            div(class="buttons", role="group", aria-label=t("variants")) {
                (variants)
                Button(label=t("sprint"), on_press=switch_to(open.sprint))
            }
        }
        Way(icon=icons::FLAG, name=t("challenges"), note=t("challenges-note"), on_press=switch_to(open.challenge))
    }
}

#[component]
pub fn Difficulties() -> View {
    let buttons = buttons(|it| it != it.base());
    view! { div(class="buttons", role="group", aria-label=t("practice")) { (buttons) } }
}

fn buttons(is_listed: impl Fn(Variant) -> bool) -> Vec<View> {
    let button = |variant: Variant| view! { Button(label=t(variant.key()), on_press=move || send(Event::Play(variant))) };
    Variant::ALL.iter().copied().filter(|&variant| is_listed(variant)).map(button).collect()
}
