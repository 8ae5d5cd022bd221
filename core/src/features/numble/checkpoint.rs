//! Saving the row that is being typed and the clock, and taking them up again.

use super::{Numble, messages::Context, sprint, state::Stage};
use crate::{
    features::Clock,
    rules::numble::{Draft, Game},
};

impl Numble {
    fn board_id(&self) -> Option<String> {
        match self.stage {
            Stage::Puzzle(puzzle) => Some(puzzle.board_id()),
            Stage::Sprint => Some(sprint::BOARD_ID.into()),
            Stage::Empty | Stage::SprintOver { .. } => None,
        }
    }

    pub(super) fn draft(&self, game: &Game, context: &Context) -> Draft {
        let saved = || self.board_id().map(|id| context.drafts.get(&id).text).unwrap_or_default();
        let restore = || Draft::restore(&game.given(), &saved());
        self.draft.clone().unwrap_or_else(restore)
    }

    /// `None` clears the row, after a guess.
    pub(super) fn set_draft(&mut self, draft: Option<Draft>, context: &mut Context) {
        match (self.board_id(), &draft) {
            (Some(id), Some(draft)) => context.drafts.put_text(&id, draft.typed()),
            (Some(id), None) => context.drafts.remove(&id),
            (None, _) => {}
        }
        self.draft = draft;
    }

    pub(super) fn clock(&self, context: &Context) -> Clock {
        let at_ms = context.saved.sprint.as_ref().map_or(0, |open| open.spent_ms);
        let kept = || self.puzzle().map_or(Clock::Stopped { at_ms }, |it| context.kept_clock(it));
        self.clock.unwrap_or_else(kept)
    }

    pub(super) fn run_clock(&mut self, context: &Context) {
        let clock = self.clock(context);
        self.clock.insert(clock).resume(context.now);
    }

    /// Whether the clock is one that the player will see.
    pub(super) fn is_timed(&self, context: &Context) -> bool {
        context.settings.show_time || matches!(self.stage, Stage::Sprint)
    }

    pub(super) fn save_clock(&self, context: &mut Context) {
        let Some(clock) = self.clock.filter(|_| self.is_timed(context)) else { return };

        match (self.puzzle(), &mut context.saved.sprint) {
            (Some(puzzle), _) => context.keep_clock(puzzle, clock),
            (None, Some(open)) => open.spent_ms = clock.read(context.now),
            (None, None) => {}
        }
    }
}
