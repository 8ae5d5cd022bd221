use mikla_core::{
    app::{self as core, bubble},
    texts,
};
use sycamore::prelude::*;

use super::{events::on_cue, menu::Menu, round::Round, sounds, training::Training};
use crate::{
    app,
    text::t,
    widgets::{messages::toast, show_let::ShowLet},
};

#[component]
pub fn Screen() -> View {
    on_cue(|cue| match cue {
        bubble::Cue::NoGhost => toast(t(texts::RACE_MISSING)),
        bubble::Cue::ChallengeWaits => toast(t(texts::RACE_WAITS)),
        cue => sounds::play(cue),
    });
    let training = || {
        app::screen(|screen| match screen {
            core::Screen::Bubble(bubble::View::Training(training)) => Some(training.clone()),
            _ => None,
        })
    };
    let menu = || {
        app::screen(|screen| match screen {
            core::Screen::Bubble(bubble::View::Menu(menu)) => Some(menu.clone()),
            _ => None,
        })
    };
    let grid = || {
        app::screen(|screen| match screen {
            core::Screen::Bubble(bubble::View::Grid(grid)) => Some(grid.clone()),
            _ => None,
        })
    };
    view! {
        div(class="screen bubble") {
            ShowLet(value=menu, view=|menu| view! { Menu(menu=menu) })
            ShowLet(value=grid, view=|grid| view! { Round(grid=grid) })
            ShowLet(value=training, view=|training| view! { Training(training=training) })
        }
    }
}
