//! The save and the history in memory, kept consistent as results are added.

use std::sync::Arc;

use chrono::NaiveDate;

use super::{GameResult, History, Merged, Play, Progress, Save, Snapshot};
use crate::rules::numble::SavedBoard;

#[derive(Debug)]
pub(crate) struct Store {
    pub save: Save,
    /// Shared with work that runs off the input path.
    pub history: Arc<History>,
    /// The results that have yet to be appended to the log.
    pub unlogged: Vec<GameResult>,
    history_is_read: bool,
}

impl Store {
    pub fn new(save: Save) -> Self {
        Self { save, history: Arc::default(), unlogged: Vec::new(), history_is_read: false }
    }

    pub fn record(&mut self, result: GameResult) {
        self.save.summary.record(&result);
        Arc::make_mut(&mut self.history).add(result.clone());
        self.unlogged.push(result);
    }

    /// Adds the history that was read from the log, which may have games that the save has lost.
    pub fn load_history(&mut self, mut history: History) {
        for result in self.history.results() {
            if history.get(result.id).is_none() {
                history.add(result.clone());
            }
        }
        self.replace_history(history);
    }

    /// Takes up a save that could not be read at the launch. What was played meanwhile is kept.
    pub fn load_save(&mut self, save: Save) {
        let meanwhile = std::mem::replace(&mut self.save, save);
        let Save { route, summary, numble, bubble, lingo, .. } = &mut self.save;
        *route = meanwhile.route;
        summary.absorb(&meanwhile.summary);
        meanwhile.numble.boards.iter().for_each(|board| numble.boards.keep_longer(board.clone()));
        meanwhile.bubble.spent_dailies.iter().for_each(|&date| bubble.spend_daily(date));
        bubble.last_daily = meanwhile.bubble.last_daily.or(bubble.last_daily.take());
        lingo.dailies.extend(meanwhile.lingo.dailies);
        lingo.challenges.extend(meanwhile.lingo.challenges);
        if lingo.run.as_ref().is_none_or(|run| run.is_over()) {
            lingo.run = meanwhile.lingo.run;
        }
        self.close_finished_boards();
    }

    pub fn has_history(&self) -> bool {
        self.history_is_read
    }

    /// `None` until the history is read.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let boards = &self.save.numble.boards;
        self.history_is_read
            .then(|| Snapshot { history: self.history.clone(), boards: boards.clone() })
    }

    /// Adds another device's games, if they [follow the history](Snapshot::is_followed_by).
    pub fn append(&mut self, Progress { boards, results }: Progress, today: NaiveDate) {
        self.spend_daily_grid(&results, today);
        for result in results {
            if self.history.get(result.id).is_none() {
                self.record(result);
            }
        }
        let is_open = |board: &&SavedBoard| self.history.numble(board.kind.puzzle()).is_none();
        let own = &mut self.save.numble.boards;
        boards.iter().filter(is_open).for_each(|board| own.keep_longer(board.clone()));
        self.close_finished_boards();
    }

    /// Applies a merge. What was played since its snapshot is kept.
    pub fn apply(&mut self, merged: Merged, today: NaiveDate) {
        let Merged { history, known, new_results, new_boards } = merged;
        self.spend_daily_grid(&new_results, today);
        self.unlogged.extend(new_results);
        new_boards.iter().for_each(|board| self.save.numble.boards.keep_longer(board.clone()));
        // A history only grows, so one of the same length has nothing that the merge missed.
        match self.history.results().len() == known {
            true => self.replace_history(history),
            false => self.load_history(history),
        }
    }

    fn replace_history(&mut self, history: History) {
        let mut summary = history.summary().clone();
        summary.absorb(&self.save.summary);
        self.save.summary = summary;
        self.history = Arc::new(history);
        self.history_is_read = true;
        self.close_finished_boards();
    }

    /// An older save or another device may have finished a board that is open here.
    fn close_finished_boards(&mut self) {
        let boards = &mut self.save.numble.boards;
        for SavedBoard { kind, .. } in Vec::from(boards.clone()) {
            if let Some(game) = self.history.numble(kind.puzzle()).cloned() {
                boards.put(SavedBoard { kind, game });
            }
        }
    }

    fn spend_daily_grid(&mut self, results: &[GameResult], today: NaiveDate) {
        for result in results {
            if let Play::Bubble(finished) = &result.play {
                self.save.bubble.add_from_other_device(finished, today);
            }
        }
    }
}
