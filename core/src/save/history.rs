//! Every finished game, and the log that holds them: a header line, then a result on each line.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

use chrono::NaiveDate;

use super::{
    GameResult, Play, Summary, Unreadable,
    daily::DailyGame,
    format::{self, LOG_FORMAT},
    games::{lingo::Daily, numble::Finished},
    sync::Digest,
};
use crate::rules::{
    Seed,
    lingo::{
        Length, WordLanguage,
        versus::{MatchRecord, Verdict},
    },
    numble::{Equation, Game, Kind, Mode, Puzzle, PuzzleNumber, Statistics},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    results: Vec<GameResult>,
    /// Where in `results` each id is, and the result that counts for each Numble.
    ids: BTreeMap<Seed, usize>,
    puzzles: BTreeMap<Puzzle, usize>,
    /// The latest of those for each answer.
    answers: BTreeMap<Equation, usize>,
    statistics: BTreeMap<Mode, Statistics>,
    /// The first result of each daily.
    dailies: BTreeMap<(PuzzleNumber, DailyGame), usize>,
    daily_words: BTreeMap<(PuzzleNumber, WordLanguage), Daily>,
    /// The most that were solved with each choice of operators.
    pub(crate) sprints: BTreeMap<String, u32>,
    matches: Vec<usize>,
    pub(crate) matches_won: u32,
    /// Of the words that were found in matches.
    pub(crate) lengths_in_matches: BTreeSet<Length>,
    summary: Summary,
    digest: Digest,
}

impl History {
    /// The same results give the same history, in whatever order they come and however often.
    pub(crate) fn of(mut results: Vec<GameResult>) -> Self {
        // Only an edited file has two results with one id and time. Their text settles it.
        let text = |result: &GameResult| serde_json::to_string(result).ok();
        results.sort_unstable_by(|a, b| {
            let differ = || if a == b { Ordering::Equal } else { text(a).cmp(&text(b)) };
            (a.unix_ms, a.id).cmp(&(b.unix_ms, b.id)).then_with(differ)
        });
        let mut history = Self::default();
        results.into_iter().for_each(|result| history.add(result));
        history
    }

    /// Of two results for one puzzle both are kept, and the first counts.
    pub(crate) fn add(&mut self, result: GameResult) {
        let index = self.results.len();
        if *self.ids.entry(result.id).or_insert(index) != index {
            return;
        }
        self.digest.add(result.id);
        if let Play::Numble(Finished { kind, .. }) = result.play {
            self.puzzles.entry(kind.puzzle()).or_insert(index);
        }
        if let Play::Sprint(sprint) = &result.play {
            let best = self.sprints.entry(sprint.operators().into()).or_default();
            *best = sprint.solved().max(*best);
        }
        if let Play::LingoDaily(daily) = &result.play {
            self.daily_words.entry((daily.day, daily.language)).or_insert_with(|| daily.clone());
        }
        if let Play::LingoMatch(record) = &result.play {
            self.matches.push(index);
            self.matches_won += u32::from(record.verdict == Verdict::Won);
            self.lengths_in_matches.extend(record.lengths_solved());
        }
        if self.counts(index, &result) {
            if let Some(daily) = result.play.daily() {
                self.dailies.entry(daily).or_insert(index);
            }
            self.summary.record(&result);
            if let Play::Numble(Finished { kind, game }) = &result.play
                && let Some(outcome) = game.outcome_in_statistics()
            {
                self.statistics.entry(kind.mode()).or_default().count(outcome);
                self.answers.insert(game.answer(), index);
            }
        }
        self.results.push(result);
    }

    fn counts(&self, index: usize, result: &GameResult) -> bool {
        match result.play {
            Play::Numble(Finished { kind, .. }) => self.puzzles.get(&kind.puzzle()) == Some(&index),
            _ => true,
        }
    }

    /// The games of a mode that count, oldest first. A daily has its puzzle's date.
    pub(crate) fn numbles(&self, mode: Mode) -> impl Iterator<Item = (NaiveDate, &Game)> {
        self.results.iter().enumerate().filter_map(move |(index, result)| match &result.play {
            Play::Numble(Finished { kind, game })
                if kind.mode() == mode && self.counts(index, result) =>
            {
                Some((
                    if let Kind::Daily(number) | Kind::Pro(number) = kind {
                        number.date()
                    } else {
                        result.date
                    },
                    game,
                ))
            }
            _ => None,
        })
    }

    pub(crate) fn daily(&self, day: PuzzleNumber, game: DailyGame) -> Option<&GameResult> {
        self.results.get(*self.dailies.get(&(day, game))?)
    }

    pub(crate) fn daily_word(&self, day: PuzzleNumber, language: WordLanguage) -> Option<&Daily> {
        self.daily_words.get(&(day, language))
    }

    /// Oldest first.
    pub(crate) fn matches(&self) -> impl DoubleEndedIterator<Item = (NaiveDate, &MatchRecord)> {
        self.matches.iter().filter_map(|&index| match &self.results[index] {
            GameResult { date, play: Play::LingoMatch(record), .. } => Some((*date, record)),
            _ => None,
        })
    }

    pub(crate) fn latest_first(&self) -> impl Iterator<Item = (NaiveDate, &Play)> {
        self.results.iter().rev().map(|result| (result.date, &result.play))
    }

    pub(crate) fn get(&self, id: Seed) -> Option<&GameResult> {
        self.results.get(*self.ids.get(&id)?)
    }

    /// In the order of their ids, from `first` on.
    pub(crate) fn by_id_from(&self, first: Seed) -> impl Iterator<Item = &GameResult> {
        self.ids.range(first..).map(|(_, &index)| &self.results[index])
    }

    pub fn results(&self) -> &[GameResult] {
        &self.results
    }

    pub(crate) fn statistics(&self, mode: Mode) -> Statistics {
        self.statistics.get(&mode).cloned().unwrap_or_default()
    }

    pub(crate) fn digest(&self) -> Digest {
        self.digest
    }

    pub(crate) fn summary(&self) -> &Summary {
        &self.summary
    }

    pub(crate) fn numble(&self, puzzle: Puzzle) -> Option<&Game> {
        self.numble_at(*self.puzzles.get(&puzzle)?)
    }

    pub(crate) fn numble_with(&self, answer: Equation) -> Option<&Game> {
        self.numble_at(*self.answers.get(&answer)?)
    }

    fn numble_at(&self, index: usize) -> Option<&Game> {
        match &self.results[index].play {
            Play::Numble(Finished { game, .. }) => Some(game),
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
        let lines = bytes.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        let mut lines = lines.map(|line| str::from_utf8(line).unwrap_or_default()).peekable();
        let mut damaged = !bytes.ends_with(b"\n");
        match format::of(lines.peek().unwrap_or(&""), LOG_FORMAT) {
            Ok(_) => drop(lines.next()),
            Err(Unreadable::Damaged(_)) => damaged = true,
            Err(Unreadable::Newer) => return Err(Unreadable::Newer),
        }
        let results = lines
            .filter_map(|line| serde_json::from_str(line).inspect_err(|_| damaged = true).ok())
            .collect();
        Ok(Self { history: History::of(results), damaged })
    }

    /// The first line of a log.
    pub fn header() -> String {
        format!("{{\"format\":{LOG_FORMAT}}}\n")
    }

    /// What to append to a log for these results.
    pub fn lines(results: &[GameResult]) -> String {
        let line = |result| serde_json::to_string(result).expect("a result is plain data") + "\n";
        results.iter().map(line).collect()
    }
}
