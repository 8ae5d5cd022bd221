//! The dialogs that a first guess does not need.
//!
//! Reached only through this table, their code can be split off and loaded later.

use std::cell::OnceCell;

use mikla_core::app as core;

use crate::{app, home, numble, prelude::*, reactive::redraw};

pub struct Dialogs {
    pub home: fn(home::Dialogs, ReadSignal<core::home::View>) -> View,
    pub numble: fn(numble::Dialogs, ReadSignal<core::numble::View>) -> View,
}

thread_local! {
    static BROUGHT: OnceCell<Signal<Option<&'static Dialogs>>> = const { OnceCell::new() };
}

/// The first call is from the root scope.
pub fn brought() -> Signal<Option<&'static Dialogs>> {
    BROUGHT.with(|brought| *brought.get_or_init(|| create_signal(None)))
}

/// A host calls it after [`start`](crate::start): at once, or when its site is asked for them.
pub fn bring_dialogs() {
    static DIALOGS: Dialogs = Dialogs { home: home::dialogs, numble: numble::dialogs };
    app::in_root_scope(|| brought().set(Some(&DIALOGS)));
}

/// Draws once the dialogs are here, and asks for them if one `is_wanted` sooner.
pub fn dialogs(
    is_wanted: impl Fn() -> bool + 'static,
    draw: impl Fn(&Dialogs) -> View + 'static,
) -> View {
    let is_here = create_selector(|| brought().get().is_some());
    create_effect(move || {
        if let Some(site) = app::host().site.filter(|_| !is_here.get() && is_wanted()) {
            (site.fetch_dialogs)();
        }
    });
    redraw(move || is_here.get(), move |_| brought().get().map(&draw).into())
}
