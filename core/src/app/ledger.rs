//! The player's state on its way to the disk.
//!
//! Games change the `live` save. Whenever it differs from what was last written, it is written
//! again, one write at a time. Marks and outcomes are drawn from the `settled` save, so a player
//! sees a guess accepted only once it is on the disk, or known not to be.

use std::{mem::take, sync::Arc};

use super::{Cue, Effect, SaveError};
use crate::{
    numble::Begun,
    save::{GameResult, History, Merged, Progress, Save, Snapshot},
};

/// How long a failed save waits before it is tried again.
const RETRY_MS: u64 = 5_000;

#[derive(Debug)]
pub(super) struct Ledger {
    pub live: Save,
    settled: Save,
    /// Shared with work that runs off the input path.
    history: Arc<History>,
    history_is_read: bool,
    /// For the next write.
    waiting: Batch,
    writing: Option<(Save, Batch)>,
    /// When to write although nothing has changed.
    write_at_ms: Option<u64>,
    error: Option<SaveError>,
}

#[derive(Debug, Default)]
struct Batch {
    results: Vec<GameResult>,
    cues: Vec<Cue>,
}

impl Ledger {
    pub fn new(save: Save) -> Self {
        Self {
            live: save.clone(),
            settled: save,
            history: Arc::default(),
            history_is_read: false,
            waiting: Batch::default(),
            writing: None,
            write_at_ms: None,
            error: None,
        }
    }

    pub fn settled(&self) -> &Save {
        &self.settled
    }

    pub fn history(&self) -> &Arc<History> {
        &self.history
    }

    pub fn error(&self) -> Option<SaveError> {
        self.error
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn retry_at_ms(&self) -> Option<u64> {
        self.write_at_ms.filter(|_| !self.is_writing())
    }

    pub fn record(&mut self, result: GameResult) {
        self.live.summary.record(&result);
        Arc::make_mut(&mut self.history).add(result.clone());
        self.waiting.results.push(result);
    }

    /// Holds a cue back until the change that it tells of has settled.
    pub fn cue_when_settled(&mut self, cue: Cue) {
        self.waiting.cues.push(cue);
    }

    /// Takes in the stored history, which may know of games that the save has lost.
    pub fn adopt(&mut self, mut stored: History) {
        for result in self.history.results() {
            if stored.get(result.id).is_none() {
                stored.add(result.clone());
            }
        }
        self.replace_history(stored);
    }

    fn replace_history(&mut self, stored: History) {
        let mut summary = stored.summary().clone();
        summary.absorb(&self.live.summary);
        self.live.summary = summary;
        self.history = Arc::new(stored);
        self.history_is_read = true;
    }

    /// `None` until the history is read.
    pub fn snapshot(&self) -> Option<Snapshot> {
        let boards = &self.live.numble.boards;
        self.history_is_read
            .then(|| Snapshot { history: self.history.clone(), boards: boards.clone() })
    }

    /// For games that [follow the history](Snapshot::is_followed_by).
    pub fn append(&mut self, Progress { boards, results }: Progress) {
        for result in results {
            if self.history.get(result.id).is_none() {
                self.record(result);
            }
        }
        let is_open = |board: &&Begun| self.history.numble(board.kind.puzzle()).is_none();
        let own = &mut self.live.numble.boards;
        boards.iter().filter(is_open).for_each(|board| own.keep_longer(board.clone()));
    }

    pub fn take_in(&mut self, Merged { history, known, new_results, new_boards }: Merged) {
        // A history only grows, so one of the same length has nothing that the merge missed.
        match self.history.results().len() == known {
            true => self.replace_history(history),
            false => self.adopt(history),
        }
        self.waiting.results.extend(new_results);
        new_boards.iter().for_each(|board| self.live.numble.boards.keep_longer(board.clone()));
    }

    pub fn write_again(&mut self) {
        self.write_at_ms = Some(0);
    }

    /// The write to begin now, if one is due and none is under way.
    pub fn next_write(&mut self, now_ms: u64) -> Option<Effect> {
        let new_results = self.error.is_none() && !self.waiting.results.is_empty();
        let due = new_results
            || !self.waiting.cues.is_empty()
            || self.write_at_ms.is_some_and(|at_ms| at_ms <= now_ms)
            || self.live != self.settled;
        if self.is_writing() || !due {
            return None;
        }
        self.write_at_ms = None;
        let (save, batch) = self.writing.insert((self.live.clone(), take(&mut self.waiting)));
        Some(Effect::Save { save: Box::new(save.clone()), results: batch.results.clone() })
    }

    /// Ends the write under way, and gives back the cues that waited for it.
    pub fn settle(&mut self, outcome: Result<(), SaveError>, now_ms: u64) -> Vec<Cue> {
        let Some((save, batch)) = self.writing.take() else { return Vec::new() };
        self.settled = save;
        self.error = outcome.err();
        if self.error.is_some() {
            self.waiting.results.splice(..0, batch.results);
            self.write_at_ms = Some(now_ms + RETRY_MS);
        }
        batch.cues
    }
}
