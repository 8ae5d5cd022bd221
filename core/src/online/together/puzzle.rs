//! A puzzle of any of the games, and the playing again of somebody's moves at it.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::{
    rules::{
        Refusal, Seed,
        bubble::{self, DAILY_LEVEL, Level, Round, Status, Tap},
        lingo::{self, Length, Word},
        marks::Clue,
        numble::{self, Equation, PuzzleNumber, Shape},
    },
    save::daily::DailyGame,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Numble(Equation),
    Bubble(Level, Seed),
    Lingo(Word),
}

/// What a player is shown of a puzzle before any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blank {
    Numble(Shape),
    Bubble(Level, Seed),
    Lingo { length: Length, first: char },
}

/// A puzzle takes one of the two, and ignores the other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moves {
    pub guesses: Vec<String>,
    pub taps: Vec<Tap>,
}

pub(super) struct Progress {
    pub rows: Vec<Vec<Clue>>,
    pub popped: u8,
    /// `None` while the puzzle is open.
    pub score: Option<Score>,
}

impl Puzzle {
    pub fn daily(game: DailyGame, day: PuzzleNumber) -> Self {
        match game {
            DailyGame::Numble => Self::Numble(day.answer()),
            DailyGame::Bubble => Self::Bubble(DAILY_LEVEL, bubble::daily_seed(day.date())),
            DailyGame::Lingo => Self::Lingo(lingo::daily_word(day.get())),
        }
    }

    pub(super) fn game(&self) -> DailyGame {
        match self {
            Self::Numble(_) => DailyGame::Numble,
            Self::Bubble(..) => DailyGame::Bubble,
            Self::Lingo(_) => DailyGame::Lingo,
        }
    }

    pub(super) fn blank(&self) -> Blank {
        match self {
            Self::Numble(answer) => Blank::Numble(answer.shape()),
            &Self::Bubble(level, seed) => Blank::Bubble(level, seed),
            Self::Lingo(word) => Blank::Lingo { length: word.length(), first: word.first_letter() },
        }
    }

    pub fn answer(&self) -> Option<String> {
        match self {
            Self::Numble(answer) => Some(answer.to_string()),
            Self::Bubble(..) => None,
            Self::Lingo(word) => Some(word.to_string()),
        }
    }

    /// Refuses moves that play cannot produce.
    pub(super) fn replay(&self, moves: &Moves) -> Result<Progress, Refusal> {
        let by_rows = |rows: Vec<Vec<Clue>>, is_solved: Option<bool>| {
            let score =
                |is_solved| if is_solved { Score::Guesses(rows.len() as u32) } else { Score::Lost };
            Progress { score: is_solved.map(score), rows, popped: 0 }
        };
        match self {
            &Self::Numble(answer) => {
                let mut game = numble::Game::new(answer);
                for guess in &moves.guesses {
                    guess
                        .parse()
                        .and_then(|it| game.guess(it, false))
                        .or(Err(Refusal::Malformed))?;
                }
                Ok(by_rows(game.rows(), game.outcome().map(|it| it != numble::Outcome::Lost)))
            }
            Self::Lingo(answer) => {
                let mut word = lingo::Puzzle::new(answer.clone());
                moves.guesses.iter().try_for_each(|guess| word.guess(guess.parse()?))?;
                Ok(by_rows(word.rows(), word.outcome().map(|it| it != lingo::Outcome::Missed)))
            }
            &Self::Bubble(level, seed) => {
                let mut round = Round::new(level, seed);
                moves.taps.iter().for_each(|&tap| _ = round.tap(tap));
                let score = match round.status() {
                    Status::Won { time_ms } if time_ms < level.fastest_ms() => {
                        return Err(Refusal::Implausible);
                    }
                    Status::Won { time_ms } => Some(Score::Time { ms: time_ms }),
                    Status::Lost(_) => Some(Score::Lost),
                    Status::Playing => None,
                };
                let popped = round.splits().len() as u8;
                let counted =
                    (round.taps() == moves.taps).then_some(score).ok_or(Refusal::Implausible);
                Ok(Progress { rows: Vec::new(), popped, score: counted? })
            }
        }
    }
}
