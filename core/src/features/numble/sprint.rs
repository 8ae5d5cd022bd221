//! A sprint under way. Like a round of Number Bubble, one that is cut off leaves no result.

use super::{Cue, Ending, Numble, SprintView, messages::Context, state::Sprinting};
use crate::{
    rules::numble::{Game, SPRINT_MS, Sprint},
    save::Play,
};

impl Numble {
    pub(super) fn start_sprint(&mut self, operators: &str, context: &mut Context) {
        let sprint = Sprint::new(operators, context.rng);
        let best = context.history.sprints.get(sprint.operators()).copied();
        self.sprint =
            Some(Sprinting { sprint, deadline_ms: Some(context.now.steady_ms + SPRINT_MS), best });
        self.clear_board();
        context.cue(Cue::Opened);
    }

    /// Takes the board after a move.
    pub(super) fn store_in_sprint(&mut self, game: Game, context: &mut Context) {
        let Some(Sprinting { sprint, .. }) = &mut self.sprint else { return };
        sprint.current = game;
        if let Some(outcome) = sprint.current.outcome() {
            context.cue(Cue::SprintStep(Ending::of(&sprint.current, outcome)));
            sprint.go_on(context.rng);
            self.clear_board();
        } else {
            let mut rows = sprint.current.rows();
            let clues = rows.pop().unwrap_or_default();
            context.cue(Cue::Marked { row: rows.len(), clues, outcome: None });
        }
    }

    pub(super) fn end_sprint_if_due(&mut self, context: &mut Context) {
        if let Some(Sprinting { sprint, deadline_ms, .. }) = &mut self.sprint
            && deadline_ms.take_if(|deadline_ms| *deadline_ms <= context.now.steady_ms).is_some()
        {
            context.finish(Play::Sprint(sprint.clone()));
            context.cue(Cue::SprintOver);
        }
    }
}

impl Sprinting {
    pub(super) fn view(&self) -> SprintView {
        let Self { sprint, deadline_ms, best } = self;
        SprintView {
            operators: sprint.operators().into(),
            deadline_ms: *deadline_ms,
            solved: sprint.solved(),
            best: *best,
        }
    }

    /// Its operators, a square for each solved, and their number.
    pub(super) fn share_text(&self, colour_blind: bool) -> String {
        let (operators, solved) =
            (self.sprint.operators().replace('*', "×").replace('/', "÷"), self.sprint.solved());
        let squares = if colour_blind { "🟦" } else { "🟩" }.repeat(solved as usize);
        format!("Numble Sprint {operators} · {solved} ⏱ 3:00\n\n{squares}")
    }
}
