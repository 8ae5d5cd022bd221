//! Sums that take too long for the input path.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{Cue, Effect, Report, numble};
use crate::{
    numble::{Game, Insights, Mode, analyse},
    save::History,
};

/// The host runs it in the background, and hands back the report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work(Task);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Coach { board: u32, game: Game },
    Insights { history: Arc<History>, mode: Mode, today: NaiveDate },
    Merge(super::online::sync::Merge),
}

impl From<Task> for Effect {
    fn from(task: Task) -> Self {
        Self::Work(Work(task))
    }
}

impl Work {
    pub fn run(self) -> Report {
        let cue: Cue = match self.0 {
            Task::Merge(merge) => return merge.run(),
            Task::Coach { board, game } => {
                numble::Cue::Analysed { board, analysis: analyse(&game) }.into()
            }
            Task::Insights { history, mode, today } => {
                numble::Cue::Insights(Box::new(Insights::of(history.numbles(mode), today))).into()
            }
        };
        Report::Worked(Box::new(cue))
    }
}
