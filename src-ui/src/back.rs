//! Android's Back, and a mouse's: one step out of a dialog, a round or a game.
//!
//! The system goes back through the page's history, and leaves the app when there is none. So one
//! spare entry is kept while there is anything to step out of.

use mikla_core::app::{Event, Place, Screen, bubble};
use sycamore::{prelude::*, web::queue_microtask};

use crate::{app, reactive::listen, widgets::dialog};

pub fn follow(screen: ReadSignal<Screen>) {
    let Ok(history) = window().history() else { return };
    let (has_spare, is_ours) = (create_signal(false), create_signal(false));
    let has_dialog = create_signal(false);
    listen(&document(), "focusin", move |_: &web_sys::Event| {
        // The focus moves as a dialog opens and as it closes, at times in mid-update.
        queue_microtask(move || has_dialog.set(dialog::is_any_open()));
    });
    let wants_spare = create_selector(move || {
        has_dialog.get() || screen.with(|screen| step_out(screen).is_some())
    });
    create_effect(move || match (wants_spare.get(), has_spare.get(), is_ours.get()) {
        (true, false, false) => {
            has_spare.set_silent(history.push_state(&"spare".into(), "").is_ok())
        }
        (false, true, false) => is_ours.set_silent(history.back().is_ok()),
        _ => {}
    });
    listen(&window(), "popstate", move |_: &web_sys::Event| {
        if !is_ours.get() && !dialog::close_topmost() {
            screen.with(step_out).into_iter().for_each(app::send);
        }
        is_ours.set_silent(false);
        has_dialog.set(dialog::is_any_open());
        has_spare.set(false);
    });
}

fn step_out(screen: &Screen) -> Option<Event> {
    match screen {
        Screen::Home(_) => None,
        Screen::Bubble(bubble::View::Grid(grid)) => Some(Event::Bubble(match grid.stage {
            // A swipe from the edge is easily made in mid-round, and must not cost the round.
            bubble::Stage::Running { .. } => bubble::Event::Pause,
            _ => bubble::Event::Leave,
        })),
        _ => Some(Event::Open(Place::Home)),
    }
}
