use mikla_core::app::{self as core, bubble};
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
        bubble::Cue::NoGhost => toast(t("race-missing")),
        bubble::Cue::ChallengeWaits => toast(t("race-waits")),
        cue => sounds::play(cue),
    });
    let training = || match app::screen() {
        core::Screen::Bubble(bubble::View::Training(training)) => Some(training),
        _ => None,
    };
    let menu = || match app::screen() {
        core::Screen::Bubble(bubble::View::Menu(menu)) => Some(menu),
        _ => None,
    };
    let grid = || match app::screen() {
        core::Screen::Bubble(bubble::View::Grid(grid)) => Some(grid),
        _ => None,
    };
    view! {
        div(class="screen bubble") {
            ShowLet(value=menu, view=|menu| view! { Menu(menu=menu) })
            ShowLet(value=grid, view=|grid| view! { Round(grid=grid) })
            ShowLet(value=training, view=|training| view! { Training(training=training) })
        }
    }
}
