//! The page in the app's window: the UI, joined to the shell's commands.

mod bridge;

use std::{cell::RefCell, collections::VecDeque};

use mikla_core::app::{Event, Now, Route};
use mikla_ui::{Host, Slot, receive, report_error};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

thread_local! {
    /// Its front is on the way. Calls can overtake each other, so they go one at a time.
    static OUTBOX: RefCell<VecDeque<(Event, Now)>> = const { RefCell::new(VecDeque::new()) };
}

#[wasm_bindgen(start)]
fn start() {
    mikla_ui::start(&Host { send, painted, haptics: Some(vibrate), site: None });
    for &(route, screen) in mikla_ui::SCREENS {
        mikla_ui::register(Slot::Screen(route), screen);
    }
    mikla_ui::register(Slot::Board(Route::Lingo), mikla_ui::lingo::Boards);
}

fn painted() {
    mikla_ui::register_for_app();
    spawn_local(async {
        bridge::connect(receive).await.unwrap_or_else(|error| report_error(&error));
        mikla_ui::send(Event::Painted);
    });
}

fn vibrate(pattern: &[u32]) {
    let pattern = pattern.to_vec();
    spawn_local(async move {
        bridge::vibrate(&pattern).await.unwrap_or_else(|error| report_error(&error))
    });
}

fn send(event: Event, now: Now) {
    let was_idle = OUTBOX.with_borrow_mut(|outbox| {
        outbox.push_back((event, now));
        outbox.len() == 1
    });
    if was_idle {
        spawn_local(empty_outbox());
    }
}

async fn empty_outbox() {
    while let Some((event, now)) = OUTBOX.with_borrow(|outbox| outbox.front().cloned()) {
        bridge::send(event, now).await.map_or_else(|error| report_error(&error), receive);
        OUTBOX.with_borrow_mut(VecDeque::pop_front);
    }
}
