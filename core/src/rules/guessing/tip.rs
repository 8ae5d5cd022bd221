//! What a hint tells.

use serde::{Deserialize, Serialize};

/// A hint that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hint {
    /// How many guesses the game had then.
    pub row: usize,
    /// The answer that it is about.
    #[serde(default)]
    pub board: usize,
    pub tip: Tip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    /// How many answers agree with the marks and the other hints.
    Left(u32),
    /// The same, from a sample.
    About(u32),
    /// An operator or a letter.
    #[serde(alias = "operator")]
    Uses(char),
    /// `place` counts from 0.
    Tile { place: usize, symbol: char },
}

/// A number of answers, with all the orders of one equation as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub answers: u32,
    pub is_estimate: bool,
}

impl Tip {
    pub(super) fn of(Count { answers, is_estimate }: Count) -> Self {
        if is_estimate { Self::About(answers) } else { Self::Left(answers) }
    }

    pub(super) fn is_count(self) -> bool {
        matches!(self, Self::Left(_) | Self::About(_))
    }
}
