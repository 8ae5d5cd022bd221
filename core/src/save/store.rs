//! The save and the history in memory, kept consistent as results are added.

use std::sync::Arc;

use super::{Board, GameResult, History, Merged, Play, Progress, Save, Snapshot};
use crate::{
    puzzle::Game,
    rules::{
        Seed,
        bubble::{self, State},
    },
};

#[derive(Debug)]
pub(crate) struct Store {
    pub save: Save,
    /// Shared with work that runs off the input path.
    pub history: Arc<History>,
    /// The results that have yet to be appended to the log.
    pub unlogged: Vec<GameResult>,
    /// The daily grids that were shown, and can no longer be finished.
    cut_off: Vec<GameResult>,
    /// False at launch, until the log has been read.
    pub has_history: bool,
}

impl Store {
    pub fn new(save: Save) -> Self {
        let cut_off = cut_off_grids(&save);
        Self { save, history: Arc::default(), unlogged: Vec::new(), cut_off, has_history: false }
    }

    pub fn record(&mut self, result: GameResult) {
        self.save.summary.record(&result);
        Arc::make_mut(&mut self.history).add(result.clone());
        self.unlogged.push(result);
    }

    /// Adds the history that was read from the log, which may have games that the save has lost.
    pub fn load_history(&mut self, mut history: History) {
        let played_meanwhile =
            self.history.results().iter().filter(|it| history.get(it.id).is_none());
        Vec::from_iter(played_meanwhile).into_iter().for_each(|result| history.add(result.clone()));
        self.replace_history(history);
    }

    /// Takes up a save that could not be read at the launch. What was played meanwhile is kept.
    pub fn load_save(&mut self, save: Save) {
        self.cut_off = cut_off_grids(&save);
        let meanwhile = std::mem::replace(&mut self.save, save);
        let Save { route, summary, boards, lingo, numble, bubble, .. } = &mut self.save;
        *route = meanwhile.route;
        summary.absorb(&meanwhile.summary);
        boards.extend(meanwhile.boards.iter().cloned());
        numble.sprint = meanwhile.numble.sprint.or(numble.sprint.take());
        bubble.open = meanwhile.bubble.open.or(bubble.open.take());
        if lingo.run.as_ref().is_none_or(|run| run.is_over()) {
            lingo.run = meanwhile.lingo.run;
        }
        self.close_finished_boards();
    }

    /// The losses of the grids that were cut off, once the history shows that they have no finish.
    pub fn take_cut_off(&mut self) -> Vec<GameResult> {
        let ready = self.cut_off.extract_if(.., |_| self.has_history);
        let is_finished = |board: &Board| self.history.board(board.puzzle).is_some();
        ready.filter(|loss| !loss.play.board().is_some_and(is_finished)).collect()
    }

    /// `None` until the history is read.
    pub fn snapshot(&self) -> Option<Snapshot> {
        self.has_history
            .then(|| Snapshot { history: self.history.clone(), boards: self.save.boards.clone() })
    }

    /// Adds another device's games, if they [follow the history](Snapshot::is_followed_by).
    pub fn append(&mut self, Progress { boards, results }: Progress) {
        for result in results {
            if self.history.get(result.id).is_none() {
                self.record(result);
            }
        }
        let is_open = |board: &&Board| self.history.board(board.puzzle).is_none();
        self.save.boards.extend(boards.iter().filter(is_open).cloned());
        self.close_finished_boards();
    }

    /// Applies a merge. What was played since its snapshot is kept.
    pub fn apply(&mut self, Merged { history, known, new_results, new_boards }: Merged) {
        self.unlogged.extend(new_results);
        self.save.boards.extend(new_boards.iter().cloned());
        // A history only grows, so one of the same length has nothing that the merge missed.
        match self.history.results().len() == known {
            true => self.replace_history(history),
            false => self.load_history(history),
        }
    }

    fn replace_history(&mut self, history: History) {
        history.repeats().for_each(|result| self.save.summary.forget(result));
        let mut summary = history.summary().clone();
        summary.absorb(&self.save.summary);
        self.save.summary = summary;
        self.history = Arc::new(history);
        self.has_history = true;
        self.close_finished_boards();
    }

    /// Each board becomes the finish that counts, which may be another device's.
    fn close_finished_boards(&mut self) {
        for board in self.save.boards.iter_mut() {
            if let Some(finished) = self.history.board(board.puzzle) {
                (board.puzzle, board.game) = (finished.puzzle, finished.game.clone());
            }
        }
    }
}

/// A daily grid whose round is gone is lost, as of the moment at which it was shown.
fn cut_off_grids(save: &Save) -> Vec<GameResult> {
    let loss = |board: &Board| {
        let (Game::Bubble(round), Some(day)) = (&board.game, board.puzzle.day()) else {
            return None;
        };
        let game = Game::Bubble(bubble::Game { state: State::GivenUp, ..round.clone() });
        // With no time, it must not come before another device's finish.
        let end_of_day = || Some(day.date().and_hms_opt(23, 59, 59)?.and_utc().timestamp_millis());
        let unix_ms = save.bubble.daily_shown_unix_ms.or_else(end_of_day)?;
        let id = Seed(unix_ms.cast_unsigned()).mixed_with("cut off");
        let play = Play::Puzzle(Board::new(board.puzzle, game));
        Some(GameResult { id, unix_ms, date: day.date(), play })
    };
    let is_cut_off = |board: &&Board| board.is_open() && !save.bubble.is_open(board.puzzle);
    save.boards.iter().filter(is_cut_off).filter_map(loss).collect()
}
