//! A puzzle of any of the games, and the playing again of somebody's moves at it.

use serde::{Deserialize, Serialize};

use super::Score;
use crate::{
    rules::{
        Refusal, Seed,
        bubble::{self, DAILY_LEVEL, Level, Round, Status, Tap},
        lingo::{self, Length, Word, WordLanguage},
        marks::Clue,
        numble::{self, Equation, PuzzleNumber, Shape, Variant},
    },
    save::daily::DailyGame,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Puzzle {
    Numble(Equation),
    Bubble(Level, Seed),
    Lingo(Word),
    /// Pro or Target.
    Variant(Variant, Equation),
}

/// What a player is shown of a puzzle before any move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blank {
    Numble(Shape),
    Bubble(Level, Seed),
    Lingo {
        length: Length,
        first: char,
    },
    /// With the tiles that are given.
    Variant(Variant, [Option<char>; 8]),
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

impl Blank {
    /// The rules of an equation, and its tiles before anything is typed.
    pub fn equation(self) -> Option<(Variant, Vec<Option<char>>)> {
        match self {
            Self::Numble(Shape { tiles, equals_at }) => Some((
                Variant::Classic,
                (0..tiles).map(|tile| (tile == equals_at).then_some('=')).collect(),
            )),
            Self::Variant(variant, given) => Some((variant, given.into())),
            Self::Bubble(..) | Self::Lingo { .. } => None,
        }
    }
}

impl Puzzle {
    pub(super) fn equation(variant: Variant, answer: Equation) -> Self {
        if variant == Variant::Classic {
            Self::Numble(answer)
        } else {
            Self::Variant(variant, answer)
        }
    }

    pub fn daily(game: DailyGame, day: PuzzleNumber, language: WordLanguage) -> Self {
        match game {
            DailyGame::Numble => Self::Numble(day.answer()),
            DailyGame::Bubble => Self::Bubble(DAILY_LEVEL, bubble::daily_seed(day.date())),
            DailyGame::Lingo => Self::Lingo(lingo::daily_word(language, day.get())),
        }
    }

    pub(super) fn game(&self) -> DailyGame {
        match self {
            Self::Numble(_) | Self::Variant(..) => DailyGame::Numble,
            Self::Bubble(..) => DailyGame::Bubble,
            Self::Lingo(_) => DailyGame::Lingo,
        }
    }

    pub(super) fn blank(&self) -> Blank {
        match self {
            Self::Numble(answer) => Blank::Numble(answer.shape()),
            &Self::Variant(variant, answer) => {
                Blank::Variant(variant, variant.given(answer).try_into().unwrap_or_default())
            }
            &Self::Bubble(level, seed) => Blank::Bubble(level, seed),
            Self::Lingo(word) => Blank::Lingo { length: word.length(), first: word.first_letter() },
        }
    }

    pub fn answer(&self) -> Option<String> {
        match self {
            Self::Numble(answer) | Self::Variant(_, answer) => Some(answer.to_string()),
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
        let equation = |variant, answer| {
            let mut game = numble::Game::of(variant, answer, None);
            moves
                .guesses
                .iter()
                .try_for_each(|text| game.play(text, false))
                .or(Err(Refusal::Malformed))?;
            Ok(by_rows(game.rows(), game.outcome().map(|it| it != numble::Outcome::Lost)))
        };
        match self {
            &Self::Numble(answer) => equation(Variant::Classic, answer),
            &Self::Variant(variant, answer) => equation(variant, answer),
            Self::Lingo(answer) => {
                let mut word = lingo::Puzzle::new(answer.clone());
                moves.guesses.iter().try_for_each(|text| word.play(text))?;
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
