//! The Number Bubble screen.

pub mod art;
mod charts;
mod grid;
mod menu;
mod round;
mod scorecard;
mod sounds;

use mikla_core::app::{
    self as core,
    bubble::{self, Event},
};

use crate::{app, prelude::*, reactive::when};

fn send(event: Event) {
    app::send(core::Event::Bubble(event));
}

pub fn screen(view: ReadSignal<bubble::View>) -> View {
    app::on_cue(|cue| {
        if let core::Cue::Bubble(cue) = cue {
            sounds::play(cue);
        }
    });
    let menu = when(
        move || if let bubble::View::Menu(menu) = view.get_clone() { Some(menu) } else { None },
        menu::menu,
    );
    let round = when(
        move || if let bubble::View::Grid(grid) = view.get_clone() { Some(grid) } else { None },
        round::round,
    );
    view! { div(class="screen bubble") { (menu) (round) } }
}
