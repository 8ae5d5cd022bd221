use serde::{Deserialize, Serialize};

use super::{GameResult, Play, daily::DailyGame, games::numble::Finished};
use crate::rules::{
    bubble::{Records, Status, Win},
    lingo::{TopRun, TopRuns},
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
    pub lingo: TopRuns,
    /// A grid that was cleared counts as a win in one.
    #[serde(default)]
    pub daily_grids: Dailies,
    #[serde(default)]
    pub daily_words: Dailies,
    #[serde(default)]
    pub pro: Dailies,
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
                daily
                    .outcome()
                    .into_iter()
                    .for_each(|outcome| self.daily_words.record(daily.day, outcome));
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
            Play::Lingo(run) => {
                self.lingo.record(run.length(), top_run(result, run.score(), run.words_solved()));
            }
            &Play::ServedLingo { length, score, words_solved } => {
                self.lingo.record(length, top_run(result, score, words_solved));
            }
            _ => {}
        }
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
    }
}

fn top_run(result: &GameResult, score: u32, words_solved: u32) -> TopRun {
    TopRun { id: result.id, unix_ms: result.unix_ms, date: result.date, score, words_solved }
}
