//! The button that throws away what cannot be played again.

use mikla_core::{app::bubble::Event, texts};
use sycamore::prelude::*;

use super::events::send;
use crate::text::t;

/// The first press asks. The guard drops a second that follows at once.
#[component(inline_props)]
pub fn Discard(label: &'static str, note: &'static str, event: Event) -> View {
    let is_asking = create_signal(false);
    let press = move |_| {
        if is_asking.replace(true) {
            send(event);
        }
    };
    let text =
        is_asking.map(move |&is_asking| if is_asking { t(texts::DISCARD_CONFIRM) } else { label });
    view! {
        button(class=if is_asking.get() { "button danger" } else { "button" }, aria-live="polite", on:click=press) { (text) }
        p { (note) }
    }
}
