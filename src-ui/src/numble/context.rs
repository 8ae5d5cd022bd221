//! What every part of the screen shares.

use mikla_core::{
    app::{
        self as core, PuzzleView,
        numble::{self, Cue, Ending, Event},
    },
    numble::Variant,
    puzzle::Source,
};
use sycamore::prelude::*;

use crate::app;

#[derive(Clone, Copy)]
pub struct Numble {
    pub view: ReadSignal<numble::View>,
    pub open: OpenDialogs,
}

impl Numble {
    /// Of the player's game: their own puzzle shows a friend's.
    pub fn ending(self) -> Option<Ending> {
        let is_own = self.about(|about| about.is_own).unwrap_or_default();
        self.view.with(|view| view.game.as_ref().filter(|_| !is_own)?.ending.clone())
    }

    pub fn variant(self) -> Variant {
        self.view.with(|view| view.game.as_ref().map_or(Variant::Classic, |game| game.variant))
    }

    /// `None` in a sprint, and on a wrong clock.
    pub fn about<T>(self, read: impl FnOnce(&PuzzleView) -> T) -> Option<T> {
        self.view.with(|view| view.stage.puzzle().map(read))
    }

    pub fn source(self) -> Option<Source> {
        self.about(|about| about.puzzle.source())
    }
}

#[derive(Clone, Copy, Default)]
pub struct OpenDialogs {
    pub help: Signal<bool>,
    pub statistics: Signal<bool>,
    pub result: Signal<bool>,
    pub settings: Signal<bool>,
    pub modes: Signal<bool>,
    pub archive: Signal<bool>,
    pub coach: Signal<bool>,
    pub insights: Signal<bool>,
    pub challenge: Signal<bool>,
    pub player: Signal<bool>,
    pub give_up: Signal<bool>,
    pub sprint: Signal<bool>,
}

impl OpenDialogs {
    /// The help is apart, since a first visit needs it at once.
    pub fn all_but_help(self) -> [Signal<bool>; 11] {
        [
            self.statistics,
            self.result,
            self.settings,
            self.modes,
            self.archive,
            self.coach,
            self.insights,
            self.challenge,
            self.player,
            self.give_up,
            self.sprint,
        ]
    }

    pub fn close_all_but_help(self) {
        self.all_but_help().into_iter().for_each(|open| open.set(false));
    }
}

pub fn send(event: Event) {
    app::send(core::Event::Numble(event));
}

pub fn on_cue(play: impl Fn(Cue) + 'static) {
    app::on_cue(move |cue| {
        if let core::Cue::Numble(cue) = cue {
            play(cue.clone());
        }
    });
}
