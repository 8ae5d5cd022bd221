use serde::{Deserialize, Serialize};

use crate::rules::guessing::UnusedClue;

/// The rule that an equation breaks. A refusal costs no attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the row has a blank")]
    Incomplete,
    #[error("the equation does not fit the row")]
    Misfit,
    #[error("an equation like this has {needs} tiles, not {has}")]
    Tiles { has: usize, needs: usize },
    #[error("an equation has at most ten tiles")]
    TooLong,
    #[error("only digits and signs make an equation")]
    Symbol,
    #[error("brackets and powers are for Maxi")]
    OnlyInMaxi,
    #[error("a row has one =, with a number after it")]
    OneEquals,
    #[error("the result is negative")]
    Negative,
    #[error("a row has from one to {most} operators")]
    Operators { most: usize },
    #[error("an operator lacks a number on one side")]
    MissingNumber,
    #[error("two values have no operator between them")]
    MissingOperator,
    #[error("a bracket has no partner")]
    Brackets,
    #[error("a power follows neither a number nor a bracket")]
    Power,
    #[error("a number starts with a 0")]
    LeadingZero,
    #[error("a number is out of range")]
    Range,
    #[error("the result is out of range")]
    ResultRange,
    #[error("the division is not exact")]
    Division,
    #[error("the equation is false")]
    Untrue,
    #[error("the guess is already on the board")]
    Repeated,
    #[error(transparent)]
    Hard(#[from] UnusedClue),
    #[error("an answer has no 0, and no 1 in a product or a quotient")]
    Trivial,
    #[error("an answer of Maxi has two steps or more, none of them idle, and no number over 999")]
    Padded,
    #[error("the game is over")]
    GameOver,
}

impl Refusal {
    /// Whether it is well written, and only its arithmetic is wrong.
    pub(crate) fn is_falsehood(self) -> bool {
        matches!(self, Self::Untrue | Self::Division)
    }
}
