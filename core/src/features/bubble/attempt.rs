//! A round under way, with the clock that it is played against.

use super::{Cue, messages::Context};
use crate::{
    features::{Clock, Now},
    puzzle::{Puzzle, Source},
    rules::{
        Seed,
        bubble::{Game, Level, Round, State, Tap, Tapped},
    },
};

/// The last seconds of a round are counted aloud.
const HURRY_SECONDS: u32 = 10;

#[derive(Debug)]
pub(super) struct Attempt {
    pub round: Round,
    pub puzzle: Puzzle,
    pub clock: Clock,
    was_paused: bool,
    seconds_left: u32,
}

impl Attempt {
    pub(super) fn begin(level: Level, seed: Seed, puzzle: Puzzle, context: &mut Context) -> Self {
        if puzzle.source() == Source::Daily {
            context.saved.daily_shown_unix_ms = Some(context.now.unix_ms);
            context.begin(puzzle, Puzzle::blank_grid);
        }
        context.cue(Cue::Go);
        Self {
            round: Round::new(level, seed),
            puzzle,
            clock: Clock::start(context.now),
            was_paused: false,
            seconds_left: level.limit_ms() / 1000,
        }
    }

    /// It is paused, so it sets no record.
    pub(super) fn restore(puzzle: Puzzle, game: &Game, at_ms: u32) -> Self {
        let seconds_left = game.level.limit_ms().saturating_sub(at_ms).div_ceil(1000);
        let clock = Clock::Stopped { at_ms };
        Self { round: game.round(), puzzle, clock, was_paused: true, seconds_left }
    }

    pub(super) fn pause(&mut self, now: Now) {
        self.clock.stop(now);
        self.was_paused = true;
    }

    pub(super) fn is_daily(&self) -> bool {
        self.puzzle.source() == Source::Daily
    }

    pub(super) fn game(&self, state: State) -> Game {
        Game {
            level: self.round.level(),
            seed: self.round.seed(),
            taps: self.round.taps().to_vec(),
            state,
            paused: self.was_paused,
        }
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.seconds_left <= HURRY_SECONDS
    }

    /// `None` while paused.
    pub(super) fn deadline_ms(&self) -> Option<u64> {
        self.clock.reaches(self.round.level().limit_ms())
    }

    pub(super) fn left_ms(&self, now: Now) -> u32 {
        self.round.level().limit_ms().saturating_sub(self.clock.read(now))
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        self.round.tick(self.clock.read(context.now));
        let seconds_left = self.left_ms(context.now).div_ceil(1000);
        if seconds_left < self.seconds_left {
            self.seconds_left = seconds_left;
            if (1..=HURRY_SECONDS).contains(&seconds_left) {
                context.cue(Cue::Hurry { seconds_left });
            }
        }
    }

    pub(super) fn tap(&mut self, cell: usize, context: &mut Context) {
        if matches!(self.clock, Clock::Stopped { .. }) {
            return;
        }
        match self.round.tap(Tap { cell, at_ms: self.clock.read(context.now) }) {
            Tapped::Popped(number) => {
                context.cue(Cue::Popped { number, of: self.round.level().numbers() });
            }
            Tapped::Reshuffled => context.cue(Cue::Reshuffled),
            Tapped::Exploded | Tapped::Ignored => {}
        }
    }
}
