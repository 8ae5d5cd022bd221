//! What a hint tells.

use serde::{Deserialize, Serialize};

/// A hint that was taken, and how many guesses the board had then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Hint {
    pub row: usize,
    pub tip: Tip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    /// How many equations agree with the marks and the other hints.
    Left(u32),
    Operator(char),
    /// `place` counts from 0.
    Tile {
        place: usize,
        symbol: char,
    },
}

impl Tip {
    pub(super) fn allows(self, equation: &str) -> bool {
        match self {
            Self::Left(_) => true,
            Self::Operator(symbol) => equation.contains(symbol),
            Self::Tile { place, symbol } => equation.chars().nth(place) == Some(symbol),
        }
    }
}
