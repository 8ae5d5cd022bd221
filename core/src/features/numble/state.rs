//! The state that is not saved, and the choice of what is on screen.

use super::{Cue, messages::Context};
use crate::{
    features::Clock,
    puzzle::{Game, Puzzle, Ruleset},
    rules::numble::{self, Draft, Sprint, Variant},
    save::Board,
};

#[derive(Debug, Default)]
pub(crate) struct Numble {
    pub(super) stage: Stage,
    /// `None` until a key is pressed on this board. So is the clock, which is a sprint's, or else
    /// counts from the last guess.
    pub(super) draft: Option<Draft>,
    pub(super) clock: Option<Clock>,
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
    /// The save has it.
    Sprint,
    SprintOver {
        sprint: Sprint,
        best: Option<u32>,
    },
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
        if context.saved.sprint.as_ref().is_some_and(|open| open.is_shown) {
            return self.set_stage(Stage::Sprint);
        }
        let puzzle = context.saved.shown.and_then(|shown| context.reopened(shown));
        self.show(puzzle, context);
    }

    pub(super) fn keep_current(&mut self, context: &mut Context) {
        let current = self.puzzle().and_then(|puzzle| context.kept_current(puzzle));
        if self.is_on_screen
            && matches!(self.stage, Stage::Empty | Stage::Puzzle(_))
            && (current.is_none() || current != self.puzzle())
        {
            self.show(current, context);
        }
    }

    pub(super) fn play(&mut self, variant: Variant, context: &mut Context) {
        match variant.has_daily() {
            true => self.switch_to(context.todays(Ruleset::Numble(variant)), context),
            false => self.practise(variant, context),
        }
    }

    pub(super) fn practise(&mut self, variant: Variant, context: &mut Context) {
        let deal = |rng: &mut _| Game::Numble(numble::Game::deal(variant, rng));
        let puzzle = context.practice(Ruleset::Numble(variant), deal);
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
        context.saved.forget_screen();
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
        (self.draft, self.clock) = (None, None);
        self.boards_shown += 1;
    }
}
