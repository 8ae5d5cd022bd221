//! What every page of the screen shares.

use mikla_core::app::{hosting::Serving, together};
use sycamore::prelude::*;

#[derive(Clone, Copy)]
pub struct Together {
    pub view: ReadSignal<together::View>,
    /// Every form asks for the same one, so it is typed once.
    pub nickname: Signal<String>,
    /// Where the form that waits for an answer shows a refusal.
    pub asking: Signal<Option<Signal<String>>>,
    /// Whether the hosted server's code is wanted in place of the overview.
    pub shows_code: Signal<bool>,
    /// That server, while its code is shown.
    pub serving: ReadSignal<Option<Serving>>,
    pub new_duel: Signal<bool>,
    pub new_group: Signal<bool>,
    pub new_room: Signal<bool>,
}

impl Together {
    pub fn is_busy(self) -> ReadSignal<bool> {
        create_selector(move || self.view.with(|view| view.is_busy))
    }
}
