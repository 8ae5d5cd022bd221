//! Saving the round or the training session under way, and taking it up again.

use super::{
    Bubble, attempt::Attempt, messages::Context, race::Ghost, state::Phase, trainer::Trainer,
};
use crate::{puzzle::Source, rules::bubble::State, save::games::bubble::OpenPlay};

impl Bubble {
    pub(super) fn checkpoint(&self, context: &mut Context) {
        context.saved.open = match &self.phase {
            Phase::Playing(attempt) => Some(OpenPlay::Round {
                puzzle: attempt.puzzle,
                game: attempt.game(State::Open),
                at_ms: attempt.clock.read(context.now),
                ghost: self.ghost.as_ref().map(|ghost| ghost.round.clone()),
            }),
            Phase::Training(trainer) => trainer.to_saved(context.now),
            Phase::Choosing | Phase::Counting { .. } | Phase::Over { .. } => None,
        };
    }

    /// What the save has open, or else the levels.
    pub(super) fn restore(context: &Context) -> Self {
        let (phase, ghost) = match context.saved.open.clone() {
            Some(OpenPlay::Round { puzzle, game, at_ms, ghost }) => (
                Some(Phase::Playing(Box::new(Attempt::restore(puzzle, &game, at_ms)))),
                ghost.map(|round| Ghost::new(round, puzzle.source() != Source::Challenge)),
            ),
            Some(OpenPlay::Training { session, grid }) => {
                (Trainer::restore(session, grid).map(|it| Phase::Training(Box::new(it))), None)
            }
            None => (None, None),
        };
        Self { phase: phase.unwrap_or_default(), ghost, is_on_screen: true, ..Self::default() }
    }
}
