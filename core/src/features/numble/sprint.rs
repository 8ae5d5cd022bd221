//! A sprint under way. Off the screen its clock stands, until the next key.

use super::{Cue, Ending, Numble, SprintClock, SprintView, messages::Context, state::Stage};
use crate::{
    features::Clock,
    rules::numble::{Game, SPRINT_MS, Sprint},
    save::{Play, games::numble::OpenSprint},
};

pub(super) const BOARD_ID: &str = "sprint";

impl Numble {
    pub(super) fn start_sprint(&mut self, operators: &str, context: &mut Context) {
        let sprint = Sprint::new(operators, context.rng);
        context.saved.sprint = Some(OpenSprint { sprint, spent_ms: 0, is_shown: true });
        context.drafts.remove(BOARD_ID);
        self.set_stage(Stage::Sprint);
        self.run_clock(context);
        context.cue(Cue::Opened);
    }

    pub(super) fn resume_sprint(&mut self, context: &mut Context) {
        let Some(open) = &mut context.saved.sprint else { return };
        if !std::mem::replace(&mut open.is_shown, true) {
            self.set_stage(Stage::Sprint);
        }
        self.run_clock(context);
        context.cue(Cue::Opened);
    }

    /// Takes the board after a move.
    pub(super) fn store_in_sprint(&mut self, game: Game, context: &mut Context) {
        self.run_clock(context);
        let Some(OpenSprint { sprint, .. }) = &mut context.saved.sprint else { return };
        let cue = match game.outcome() {
            Some(outcome) => Cue::SprintStep(Ending::of(&game, outcome.into())),
            None => Cue::after_guess(&game),
        };
        sprint.current = game;
        if sprint.current.outcome().is_some() {
            sprint.go_on(context.rng);
            self.boards_shown += 1;
        }
        context.cue(cue);
    }

    pub(super) fn end_sprint_if_due(&mut self, context: &mut Context) {
        let is_due = |open: &mut OpenSprint| open.is_shown && open.spent_ms >= SPRINT_MS;
        if let Some(OpenSprint { sprint, .. }) = context.saved.sprint.take_if(is_due) {
            let best = context.history.sprints.get(sprint.operators()).copied();
            context.finish(Play::Sprint(sprint.clone()));
            context.drafts.remove(BOARD_ID);
            (self.stage, self.clock) = (Stage::SprintOver { sprint, best }, None);
            context.cue(Cue::SprintOver);
        }
    }
}

impl SprintView {
    pub(super) fn of(sprint: &Sprint, clock: Clock, best: Option<u32>) -> Self {
        let clock = match clock {
            Clock::Stopped { at_ms: SPRINT_MS.. } => SprintClock::Over,
            Clock::Stopped { at_ms } => SprintClock::Paused { left_ms: SPRINT_MS - at_ms },
            running => {
                SprintClock::Running { deadline_ms: running.reaches(SPRINT_MS).unwrap_or(0) }
            }
        };
        Self { operators: sprint.operators().into(), clock, solved: sprint.solved(), best }
    }
}
