//! Sums that take too long for the input path.

use super::{Cue, Effect, Report, numble};
use crate::numble::{Game, analyse};

/// The host runs it in the background, and hands back the report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work(Task);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Coach { board: u32, game: Game },
}

impl From<Task> for Effect {
    fn from(task: Task) -> Self {
        Self::Work(Work(task))
    }
}

impl Work {
    pub fn run(self) -> Report {
        let cue: Cue = match self.0 {
            Task::Coach { board, game } => {
                numble::Cue::Analysed { board, analysis: analyse(&game) }.into()
            }
        };
        Report::Worked(Box::new(cue))
    }
}
