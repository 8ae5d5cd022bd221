use serde::{Deserialize, Serialize};

/// Why a guess was not taken. A refusal costs no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("not of the form A op B = R, or not the row's shape")]
    Format,
    #[error("a number is out of range")]
    Range,
    #[error("the division is not exact")]
    Division,
    #[error("the equation is false")]
    Untrue,
    #[error("the guess is already on the board")]
    Repeated,
    /// `tile` counts from 1.
    #[error("hard mode: tile {tile} must be {symbol}")]
    MustKeep { symbol: char, tile: usize },
    #[error("hard mode: {symbol} must be used {times} time(s)")]
    MustUse { symbol: char, times: usize },
    #[error("an answer has no 0, and no 1 in a product or a quotient")]
    Trivial,
    #[error("the game is over")]
    GameOver,
    #[error("the result is out of range")]
    ResultRange,
    #[error("a row has one =, with a number after it")]
    OneEquals,
    #[error("a row has one or two operators")]
    Operators,
    #[error("an operator lacks a number on one side")]
    MissingNumber,
    #[error("a number starts with a 0")]
    LeadingZero,
}
