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
    /// How many equations agree with the marks.
    Left(u32),
    Operator(char),
    /// `place` counts from 0.
    Tile {
        place: usize,
        symbol: char,
    },
}
