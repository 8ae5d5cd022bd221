//! The ways to play.

use mikla_core::{app::numble::Event, numble::Variant, texts};
use sycamore::prelude::*;

use super::context::{Numble, send};
use crate::{
    text::{t, variant_name},
    widgets::{
        controls::{Button, Caption, Way},
        dialog::Sheet,
        icons,
    },
};

#[component]
pub fn ModesDialog() -> View {
    let Numble { open, .. } = use_context();
    view! { Sheet(open=open.modes, title=t(texts::WAYS_TO_PLAY), content=Modes) }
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
    let dailies = buttons(|it| it.has_daily() && it != Variant::Classic);
    let variants = buttons(|it| it == it.base() && !it.has_daily());
    let has_sprint = view.with(|view| view.open_sprint.is_some() && view.stage.sprint().is_none());
    view! {
        if has_sprint {
            Way(icon=icons::PAUSE, name=t(texts::SPRINT_RESUME), note=t(texts::SPRINT_RESUME_NOTE), on_press=|| send(Event::ResumeSprint))
        }
        if has_archive {
            Way(icon=icons::FLAME, name=t(texts::DAILY), note=t(texts::DAILY_NOTE), on_press=|| send(Event::Play(Variant::Classic)))
            div(class="way") {
                Caption(icon=icons::TROPHY, name=t(texts::HARDER), note=t(texts::HARDER_NOTE))
                div(class="buttons", role="group", aria-label=t(texts::HARDER)) { (dailies) }
            }
            Way(icon=icons::CALENDAR, name=t(texts::ARCHIVE), note=t(texts::ARCHIVE_NOTE), on_press=switch_to(open.archive))
        }
        div(class="way") {
            Caption(icon=icons::TARGET, name=t(texts::PRACTICE), note=t(texts::PRACTICE_NOTE))
            Difficulties {}
        }
        div(class="way") {
            Caption(icon=icons::GRID, name=t(texts::VARIANTS), note=t(texts::VARIANTS_NOTE))
            div(class="buttons", role="group", aria-label=t(texts::VARIANTS)) {
                (variants)
                Button(label=t(texts::SPRINT), on_press=switch_to(open.sprint))
            }
        }
        Way(icon=icons::FLAG, name=t(texts::CHALLENGES), note=t(texts::CHALLENGES_NOTE), on_press=switch_to(open.challenge))
    }
}

#[component]
pub fn Difficulties() -> View {
    let button = |&variant: &Variant| {
        let name = variant_name(variant);
        let label = variant.has_daily().then(|| format!("{name} · {}", t(texts::PRACTICE)));
        view! { button(class="button small", aria-label=label, on:click=move |_| send(Event::Practise(variant))) { (name) } }
    };
    // The variants that have no daily are always practice, and the classic one is graded.
    let listed = Variant::ALL
        .iter()
        .filter(|&&it| it != it.base() || (it.has_daily() && it != Variant::Classic));
    let buttons = Vec::from_iter(listed.map(button));
    view! { div(class="buttons", role="group", aria-label=t(texts::PRACTICE)) { (buttons) } }
}

fn buttons(is_listed: impl Fn(Variant) -> bool) -> Vec<View> {
    let button = |variant: Variant| view! { Button(label=variant_name(variant), on_press=move || send(Event::Play(variant))) };
    Variant::ALL.iter().copied().filter(|&variant| is_listed(variant)).map(button).collect()
}
