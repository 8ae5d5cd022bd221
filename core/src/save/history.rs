//! Every finished game, and the log that holds them: a header line, then a result on each line.

use std::collections::{BTreeMap, BTreeSet};

use super::{FORMAT, GameResult, Play, Summary, Unreadable, check_format};
use crate::{
    dice::Seed,
    numble::{Game, PuzzleNumber},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    results: Vec<GameResult>,
    ids: BTreeSet<Seed>,
    /// Where in `results` each numbered Numble is.
    puzzles: BTreeMap<PuzzleNumber, usize>,
    summary: Summary,
}

impl History {
    /// Of two results for one daily, the earlier finish counts.
    pub(crate) fn of(mut results: Vec<GameResult>) -> Self {
        results.sort_by_key(|result| (result.unix_ms, result.id));
        let mut history = Self::default();
        results.into_iter().for_each(|result| history.add(result));
        history
    }

    pub(crate) fn add(&mut self, result: GameResult) {
        if !self.ids.insert(result.id) {
            return;
        }
        if let Play::Numble { kind, .. } = result.play {
            self.puzzles.entry(kind.puzzle()).or_insert(self.results.len());
        }
        self.summary.record(&result);
        self.results.push(result);
    }

    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(crate) fn numble(&self, puzzle: PuzzleNumber) -> Option<&Game> {
        match &self.results[*self.puzzles.get(&puzzle)?].play {
            Play::Numble { game, .. } => Some(game),
            _ => None,
        }
    }
}

/// A log as it was read.
#[derive(Debug, Default)]
pub struct Log {
    pub history: History,
    /// Some of it could not be read. `history` holds all the rest.
    pub damaged: bool,
}

impl Log {
    /// Fails only for a log from a newer release.
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let mut lines = bytes.split(|&byte| byte == b'\n').filter(|l| !l.is_empty()).peekable();
        let header = lines.peek().and_then(|line| serde_json::from_slice(line).ok());
        let mut damaged = !bytes.ends_with(b"\n");
        match check_format(&header.unwrap_or_default()) {
            Ok(()) => drop(lines.next()),
            Err(Unreadable::Damaged(_)) => damaged = true,
            Err(Unreadable::Newer) => return Err(Unreadable::Newer),
        }
        let results = lines
            .filter_map(|line| serde_json::from_slice(line).inspect_err(|_| damaged = true).ok())
            .collect();
        Ok(Self { history: History::of(results), damaged })
    }

    /// The first line of a log.
    pub fn header() -> String {
        format!("{{\"format\":{FORMAT}}}\n")
    }

    /// What to append to a log for these results.
    pub fn lines(results: &[GameResult]) -> String {
        let line = |result| serde_json::to_string(result).expect("a result is plain data") + "\n";
        results.iter().map(line).collect()
    }
}
