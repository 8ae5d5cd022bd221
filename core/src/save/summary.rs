use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Board, GameResult, Play};
use crate::{
    puzzle::{Dailies, Game, Origin, Ruleset},
    rules::{
        bubble::{Level, Records, Win},
        lingo::{Length, TopRun, TopRuns, WordLanguage, versus::MatchKind},
    },
};

/// What the first screen needs to know of the history.
///
/// It holds no counters, so recording a result twice changes nothing. That lets the save and the
/// history each restore what the other has lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    dailies: BTreeMap<Ruleset, Dailies>,
    pub bubble: Records,
    runs: BTreeMap<WordLanguage, TopRuns>,
    /// When the latest game of Lingo ended whose words were not a friend's choice, and their language.
    latest_words: Option<(i64, WordLanguage)>,
}

impl Summary {
    pub fn record(&mut self, result: &GameResult) {
        let mut top_run = |language, length, score, words_solved| {
            let GameResult { id, unix_ms, date, .. } = *result;
            let runs: &mut TopRuns = self.runs.entry(language).or_default();
            runs.record(length, TopRun { id, unix_ms, date, score, words_solved });
            Some(language)
        };
        let words = match &result.play {
            Play::Run(run) => {
                top_run(run.language(), run.length(), run.score(), run.words_solved())
            }
            &Play::OnlineRun { language, length, score, words_solved } => {
                top_run(language, length, score, words_solved)
            }
            Play::Match(record) => {
                matches!(record.kind, MatchKind::Ranked | MatchKind::Bot).then_some(record.language)
            }
            Play::Puzzle(Board { puzzle, game, .. }) => {
                if let (Origin::Daily(day), Some(score)) = (puzzle.origin, game.score()) {
                    self.dailies.entry(puzzle.ruleset).or_default().record(day, score);
                }
                puzzle.ruleset.language().filter(|_| !puzzle.is_set_by_another())
            }
            _ => None,
        };
        self.latest_words = self.latest_words.max(words.map(|language| (result.unix_ms, language)));
        win(result).into_iter().for_each(|(level, win)| self.bubble.record(level, win));
    }

    /// Takes back the record of a result that an earlier finish has put out of the count.
    pub fn forget(&mut self, result: &GameResult) {
        win(result).into_iter().for_each(|(level, win)| self.bubble.forget(level, win));
    }

    /// Adds what only `other` knows.
    pub fn absorb(&mut self, other: &Self) {
        for (&ruleset, dailies) in &other.dailies {
            self.dailies.entry(ruleset).or_default().absorb(dailies);
        }
        for (&language, runs) in &other.runs {
            self.runs.entry(language).or_default().absorb(runs);
        }
        self.bubble.absorb(&other.bubble);
        self.latest_words = self.latest_words.max(other.latest_words);
    }

    pub fn dailies(&self, ruleset: Ruleset) -> &Dailies {
        static NONE: Dailies = Dailies::NONE;
        self.dailies.get(&ruleset).unwrap_or(&NONE)
    }

    /// The best first.
    pub fn top_runs(&self, language: WordLanguage, length: Length) -> &[TopRun] {
        self.runs.get(&language).map_or(&[], |runs| runs.of(length))
    }

    pub fn latest_words(&self) -> Option<WordLanguage> {
        Some(self.latest_words?.1)
    }
}

/// A challenge's grid was known beforehand, and a room's clock is the server's, so they set no record.
fn win(result: &GameResult) -> Option<(Level, Win)> {
    let board = result.play.board().filter(|it| !it.puzzle.is_set_by_another())?;
    let Game::Bubble(round) = &board.game else { return None };
    Some((round.level, Win { unix_ms: result.unix_ms, time_ms: round.record_time_ms()? }))
}
