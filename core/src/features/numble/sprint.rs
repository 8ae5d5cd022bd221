//! A sprint under way. Like a round of Number Bubble, one that is cut off leaves no result.

use super::{
    Cue, Ending, Numble,
    messages::Context,
    state::{Sprinting, Stage},
};
use crate::{
    rules::numble::{Game, SPRINT_MS, Sprint},
    save::Play,
};

impl Numble {
    pub(super) fn start_sprint(&mut self, operators: &str, context: &mut Context) {
        let sprint = Sprint::new(operators, context.rng);
        let best = context.history.sprints.get(sprint.operators()).copied();
        let deadline_ms = Some(context.now.steady_ms + SPRINT_MS);
        self.set_stage(Stage::Sprint(Sprinting { sprint, deadline_ms, best }));
        context.cue(Cue::Opened);
    }

    /// Takes the board after a move.
    pub(super) fn store_in_sprint(&mut self, game: Game, context: &mut Context) {
        let Stage::Sprint(Sprinting { sprint, .. }) = &mut self.stage else { return };
        sprint.current = game;
        if let Some(outcome) = sprint.current.outcome() {
            context.cue(Cue::SprintStep(Ending::of(&sprint.current, outcome.into())));
            sprint.go_on(context.rng);
            self.clear_board();
        } else {
            context.cue(Cue::after_guess(&sprint.current));
        }
    }

    pub(super) fn end_sprint_if_due(&mut self, context: &mut Context) {
        if let Stage::Sprint(Sprinting { sprint, deadline_ms, .. }) = &mut self.stage
            && deadline_ms.take_if(|deadline_ms| *deadline_ms <= context.now.steady_ms).is_some()
        {
            context.finish(Play::Sprint(sprint.clone()));
            context.cue(Cue::SprintOver);
        }
    }
}
