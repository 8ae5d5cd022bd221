//! The solving time of a word that is played by itself. It runs from a letter until the word is left.

use super::{Lingo, Stage, messages::Context, word};
use crate::{features::Clock, puzzle::Puzzle};

impl Lingo {
    pub(super) fn run_clock(&mut self, puzzle: Puzzle, context: &Context) -> Clock {
        let own = self.clock.filter(|(timed, _)| *timed == puzzle);
        let mut clock = own.map_or_else(|| context.kept_clock(puzzle), |(_, clock)| clock);
        clock.resume(context.now);
        self.clock.insert((puzzle, clock)).1
    }

    pub(super) fn keep_clock(&mut self, context: &mut Context) {
        let Some((puzzle, clock)) = self.clock else { return };
        let is_in_play = word::shown(context) == Some(puzzle)
            && matches!(self.stage(context), Stage::Word(word) if word.board.is_open);
        if is_in_play { context.keep_clock(puzzle, clock) } else { self.clock = None }
    }

    pub(super) fn stop_clock(&mut self, context: &mut Context) {
        self.keep_clock(context);
        self.clock = None;
    }
}
