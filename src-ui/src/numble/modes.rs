//! The ways to play.

use mikla_core::{
    app::numble::{self, Event},
    numble::{Difficulty, Mode},
};

use super::{Dialogs, send, wording};
use crate::{
    prelude::*,
    reactive::each,
    text::t,
    widgets::{
        controls::button,
        dialog::sheet,
        icons::{self, icon},
    },
};

pub fn dialog(dialogs: Dialogs, view: ReadSignal<numble::View>) -> View {
    let instead = move |next: Signal<bool>| {
        dialogs.modes.set(false);
        next.set(true);
    };
    sheet(
        dialogs.modes,
        || t("ways-to-play").into(),
        move || {
            let dated = view.with(|view| view.has_archive).then(|| {
                View::from((
                    way(icons::FLAME, t("daily"), t("daily-note"), || {
                        send(Event::Play(Mode::Daily))
                    }),
                    way(icons::CALENDAR, t("archive"), t("archive-note"), move || {
                        instead(dialogs.archive)
                    }),
                ))
            });
            let (about, levels) =
                (about(icons::TARGET, t("practice"), t("practice-note")), difficulties());
            let challenges = way(icons::FLAG, t("challenges"), t("challenges-note"), move || {
                instead(dialogs.challenge)
            });
            View::from((dated, view! { div(class="way") { (about) (levels) } }, challenges))
        },
    )
}

fn about(outline: &'static str, name: &'static str, note: &'static str) -> View {
    view! { (icon(outline)) span { strong { (name) } " " small { (note) } } }
}

fn way(
    outline: &'static str,
    name: &'static str,
    note: &'static str,
    go: impl Fn() + 'static,
) -> View {
    let about = about(outline, name, note);
    view! { button(class="way", on:click=move |_| go()) { (about) (icon(icons::FORWARD)) } }
}

pub fn difficulties() -> View {
    let buttons = each(Difficulty::ALL, |difficulty| {
        let play = move || send(Event::Play(Mode::Practice(difficulty)));
        button("button small", wording::difficulty(difficulty), play)
    });
    view! { div(class="buttons", role="group", aria-label=t("practice")) { (buttons) } }
}
