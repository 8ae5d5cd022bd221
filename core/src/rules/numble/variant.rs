//! The sets of rules that a board can have.

use serde::{Deserialize, Serialize};

use super::{Equation, Refusal, Shape, equation::Operator, practice::deal_among, pro};
use crate::rules::Rng;

/// The number of tries.
pub const ROWS: usize = 6;
/// Two boards of it fit a narrow phone.
const DUO_SHAPE: Shape = Shape { tiles: 7, equals_at: 4 };
const MAX_TARGET: u32 = 99;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Variant {
    #[default]
    Classic,
    Pro,
    /// Pro's equations, with the result given.
    Target,
    /// Two classic answers, and one more row.
    Duo,
}

impl Variant {
    pub fn rows(self) -> usize {
        ROWS + usize::from(self == Self::Duo)
    }

    pub(crate) fn parse(self, text: &str) -> Result<Equation, Refusal> {
        if self.is_pro() { Equation::parse_pro(text) } else { text.parse() }
    }

    /// For an equation that somebody has made up.
    pub(crate) fn of(answer: Equation) -> Self {
        if answer.is_classic() { Self::Classic } else { Self::Pro }
    }

    /// The tiles of a row before anything is typed.
    pub(crate) fn given(self, answer: Equation) -> Vec<Option<char>> {
        let at = answer.shape().equals_at;
        let is_given = |tile| match self {
            Self::Classic | Self::Duo => tile == at,
            Self::Target => tile >= at,
            Self::Pro => false,
        };
        answer
            .to_string()
            .char_indices()
            .map(|(tile, symbol)| is_given(tile).then_some(symbol))
            .collect()
    }

    pub(super) fn is_classic(&self) -> bool {
        *self == Self::Classic
    }

    pub(super) fn is_pro(self) -> bool {
        matches!(self, Self::Pro | Self::Target)
    }

    pub(super) fn fits(self, guess: Equation, answer: Equation) -> bool {
        match self {
            Self::Classic | Self::Duo => guess.is_classic() && guess.shape() == answer.shape(),
            Self::Pro => guess.shape().tiles == pro::TILES,
            Self::Target => guess.shape().tiles == pro::TILES && guess.result == answer.result,
        }
    }

    pub(super) fn can_have(self, answer: Equation) -> bool {
        match self {
            Self::Classic => answer.is_classic() && answer.can_be_answer(),
            Self::Duo => Self::Classic.can_have(answer) && answer.shape() == DUO_SHAPE,
            Self::Pro => answer.can_be_pro_answer(),
            Self::Target => {
                answer.can_be_pro_answer() && answer.third.is_some() && answer.result <= MAX_TARGET
            }
        }
    }

    pub(crate) fn deal(self, rng: &mut Rng) -> Equation {
        if !self.is_pro() {
            return deal_among(&Operator::ALL, |answer| self.can_have(answer), rng);
        }
        let deck =
            Vec::from_iter(Equation::pro_answers().iter().filter(|&&answer| self.can_have(answer)));
        *deck[rng.below(deck.len())]
    }
}
