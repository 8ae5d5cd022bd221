//! What a first guess does not need: two of the games, and most dialogs.
//!
//! Reached only through these tables, their code can be split off and loaded later.

use std::cell::{Cell, OnceCell};

use mikla_core::app as core;

use crate::{app, bubble, home, lingo, numble, prelude::*, reactive::redraw};

type Bubble = fn(ReadSignal<core::bubble::View>) -> View;
type Lingo = fn(ReadSignal<core::View>, ReadSignal<core::lingo::View>) -> View;

pub struct Dialogs {
    pub home: fn(home::Dialogs, ReadSignal<core::home::View>) -> View,
    pub numble: fn(numble::Dialogs, ReadSignal<core::numble::View>) -> View,
}

thread_local! {
    static BUBBLE: Cell<Option<Bubble>> = const { Cell::new(None) };
    static LINGO: Cell<Option<Lingo>> = const { Cell::new(None) };
    static BROUGHT: OnceCell<Signal<Option<&'static Dialogs>>> = const { OnceCell::new() };
}

/// A host calls it before it gives the UI a View of Number Bubble.
pub fn bring_bubble() {
    BUBBLE.set(Some(bubble::screen));
}

/// A host calls it before it gives the UI a View of Lingo.
pub fn bring_lingo() {
    LINGO.set(Some(lingo::screen));
}

pub fn bubble(view: ReadSignal<core::bubble::View>) -> View {
    BUBBLE.get().map(|draw| draw(view)).into()
}

pub fn lingo(whole: ReadSignal<core::View>, view: ReadSignal<core::lingo::View>) -> View {
    LINGO.get().map(|draw| draw(whole, view)).into()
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
