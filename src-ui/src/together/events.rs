//! The screen's own Events, as the core's.

use mikla_core::app::{self as core, hosting, together::Event};

use crate::app;

pub fn send(event: Event) {
    app::send(core::Event::Together(event));
}

pub fn host(event: hosting::Event) {
    app::send(core::Event::Hosting(event));
}
