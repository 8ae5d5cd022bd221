//! The state that is not saved, and the choice of what is on screen.

use super::{Cue, messages::Context};
use crate::{
    puzzle::{Game, Origin, Puzzle, Ruleset},
    rules::numble::{self, Draft, Sprint, Variant},
    save::Board,
};

#[derive(Debug, Default)]
pub(crate) struct Numble {
    pub(super) stage: Stage,
    pub(super) draft: Option<Draft>,
    pub(super) stopwatch: Stopwatch,
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) boards_shown: u32,
    pub(super) code_made: Option<String>,
    pub(super) is_on_screen: bool,
}

#[derive(Debug, Default)]
pub(super) enum Stage {
    /// Numble is yet to be opened, or the clock reads a date before the first daily.
    #[default]
    Empty,
    Puzzle(Puzzle),
    Sprint(Sprinting),
}

#[derive(Debug)]
pub(super) struct Sprinting {
    pub sprint: Sprint,
    /// `None` once the time is up.
    pub deadline_ms: Option<u64>,
    pub best: Option<u32>,
}

/// The time since the last guess. It starts at a key, and stands while the player is away.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    since_ms: Option<u64>,
    spent_ms: u64,
}

impl Stopwatch {
    pub fn run(&mut self, now_ms: u64) {
        self.since_ms.get_or_insert(now_ms);
    }

    pub fn stop(&mut self, now_ms: u64) {
        self.spent_ms += self.since_ms.take().map_or(0, |since_ms| now_ms.saturating_sub(since_ms));
    }

    /// It runs on from zero.
    pub fn take(&mut self, now_ms: u64) -> u32 {
        self.stop(now_ms);
        self.run(now_ms);
        std::mem::take(&mut self.spent_ms).try_into().unwrap_or(u32::MAX)
    }
}

impl Numble {
    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        if let Stage::Puzzle(puzzle) = self.stage { Some(puzzle) } else { None }
    }

    /// The board on screen, once it is finished.
    pub(super) fn finished(&self, context: &Context) -> Option<(Board, numble::Game)> {
        let board = context.board(self.puzzle()?)?;
        let Game::Numble(game) = board.game.clone() else { return None };
        game.outcome().map(|_| (board, game))
    }

    pub(super) fn reopen(&mut self, context: &mut Context) {
        self.is_on_screen = true;
        let puzzle = context.saved.shown.and_then(|shown| context.reopened(shown));
        self.show(puzzle, context);
    }

    pub(super) fn keep_current(&mut self, context: &mut Context) {
        let current = self.puzzle().and_then(|puzzle| context.kept_current(puzzle));
        if self.is_on_screen
            && !matches!(self.stage, Stage::Sprint(_))
            && (current.is_none() || current != self.puzzle())
        {
            self.show(current, context);
        }
    }

    /// Today's puzzle of a variant that has a daily. Of any other, the open board or a new one.
    pub(super) fn play(&mut self, variant: Variant, context: &mut Context) {
        let ruleset = Ruleset::Numble(variant);
        if variant.has_daily() {
            return self.switch_to(context.todays(ruleset), context);
        }
        let is_dealt = |board: &Board| {
            board.puzzle.ruleset == ruleset && matches!(board.puzzle.origin, Origin::Dealt(_))
        };
        let puzzle = context.furthest_open(is_dealt).unwrap_or_else(|| {
            let puzzle = Puzzle { ruleset, origin: Origin::Dealt(context.rng.seed()) };
            let game = Game::Numble(numble::Game::deal(variant, context.rng));
            context.boards.put(Board::new(puzzle, game));
            puzzle
        });
        self.switch_to(Some(puzzle), context);
    }

    /// With no puzzle, it does nothing.
    pub(super) fn switch_to(&mut self, puzzle: Option<Puzzle>, context: &mut Context) {
        if puzzle.is_some() {
            self.show(puzzle, context);
            context.cue(Cue::Opened);
        }
    }

    /// With no puzzle, it shows today's classic one.
    fn show(&mut self, puzzle: Option<Puzzle>, context: &mut Context) {
        let puzzle = puzzle.or(context.todays(Ruleset::DAILY_EQUATION));
        context.saved.shown = puzzle.map(|puzzle| context.shown(puzzle));
        if puzzle != self.puzzle() {
            self.set_stage(puzzle.map_or(Stage::Empty, Stage::Puzzle));
        }
    }

    pub(super) fn set_stage(&mut self, stage: Stage) {
        self.stage = stage;
        self.clear_board();
    }

    pub(super) fn clear_board(&mut self) {
        (self.draft, self.stopwatch) = Default::default();
        self.boards_shown += 1;
    }
}
