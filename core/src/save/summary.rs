use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GameResult, Play, daily::DailyGame, games::numble::Finished};
use crate::rules::{
    bubble::{Records, Status, Win},
    lingo::{Length, TopRun, TopRuns, WordLanguage},
    numble::{Dailies, Kind, Outcome, PuzzleNumber},
};

/// What the first screen needs to know of the history.
///
/// It holds no counters, so recording a result twice changes nothing. That lets the save and the
/// history each restore what the other has lost.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub dailies: Dailies,
    pub bubble: Records,
    /// With Latvian words.
    lingo: TopRuns,
    /// A grid that was cleared counts as a win in one.
    #[serde(default)]
    pub daily_grids: Dailies,
    /// The first of each day, in whatever language.
    #[serde(default)]
    pub daily_words: Dailies,
    #[serde(default)]
    pub pro: Dailies,
    #[serde(default)]
    other_runs: BTreeMap<WordLanguage, TopRuns>,
    #[serde(default)]
    words_by_language: BTreeMap<WordLanguage, Dailies>,
}

impl Summary {
    pub fn record(&mut self, result: &GameResult) {
        match &result.play {
            Play::Numble(Finished { kind: Kind::Daily(puzzle), game }) => {
                if let Some(outcome) = game.outcome() {
                    self.dailies.record(*puzzle, outcome);
                }
            }
            Play::Numble(Finished { kind: Kind::Pro(puzzle), game }) => {
                game.outcome().into_iter().for_each(|outcome| self.pro.record(*puzzle, outcome));
            }
            Play::LingoDaily(daily) => {
                if let Some(outcome) = daily.outcome() {
                    self.daily_words.record(daily.day, outcome);
                    self.words_by_language
                        .entry(daily.language)
                        .or_default()
                        .record(daily.day, outcome);
                }
            }
            Play::Bubble(finished) => {
                if let Some(day) = finished.daily.and_then(PuzzleNumber::on) {
                    let is_won = matches!(finished.round().status(), Status::Won { .. });
                    self.daily_grids.record(
                        day,
                        if is_won { Outcome::Won { guesses: 1 } } else { Outcome::Lost },
                    );
                }
                if let Some(time_ms) = finished.record_time_ms() {
                    self.bubble.record(finished.level, Win { unix_ms: result.unix_ms, time_ms });
                }
            }
            &Play::ServedRun { language, length, score, words_solved } => {
                self.runs_mut(language).record(length, top_run(result, score, words_solved));
            }
            Play::Lingo(run) | Play::LingoRun(run) => {
                self.runs_mut(run.language())
                    .record(run.length(), top_run(result, run.score(), run.words_solved()));
            }
            &Play::ServedLingo { length, score, words_solved } => {
                self.lingo.record(length, top_run(result, score, words_solved));
            }
            _ => {}
        }
    }

    /// The best first.
    pub fn top_runs(&self, language: WordLanguage, length: Length) -> &[TopRun] {
        let runs =
            if language.is_latvian() { Some(&self.lingo) } else { self.other_runs.get(&language) };
        runs.map_or(&[], |runs| runs.of(length))
    }

    fn runs_mut(&mut self, language: WordLanguage) -> &mut TopRuns {
        if language.is_latvian() {
            &mut self.lingo
        } else {
            self.other_runs.entry(language).or_default()
        }
    }

    pub fn daily_words_in(&self, language: WordLanguage) -> Dailies {
        self.words_by_language.get(&language).cloned().unwrap_or_default()
    }

    pub fn dailies_of(&self, game: DailyGame) -> &Dailies {
        [&self.dailies, &self.daily_grids, &self.daily_words][game as usize]
    }

    /// Adds what only `other` knows.
    pub fn absorb(&mut self, other: &Self) {
        self.daily_grids.absorb(&other.daily_grids);
        self.daily_words.absorb(&other.daily_words);
        self.pro.absorb(&other.pro);
        self.dailies.absorb(&other.dailies);
        self.bubble.absorb(&other.bubble);
        self.lingo.absorb(&other.lingo);
        other.other_runs.iter().for_each(|(&language, runs)| self.runs_mut(language).absorb(runs));
        for (&language, dailies) in &other.words_by_language {
            self.words_by_language.entry(language).or_default().absorb(dailies);
        }
    }
}

fn top_run(result: &GameResult, score: u32, words_solved: u32) -> TopRun {
    TopRun { id: result.id, unix_ms: result.unix_ms, date: result.date, score, words_solved }
}
