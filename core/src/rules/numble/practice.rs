//! Endless puzzles, at three difficulties.

use serde::{Deserialize, Serialize};

use super::{Equation, equation::Operator};
use crate::rules::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(super) fn of(answer: Equation) -> Self {
        match answer.shape().tiles {
            ..=6 => Self::Easy,
            8.. if answer.is_laborious() => Self::Hard,
            _ => Self::Medium,
        }
    }

    pub(crate) fn deal(self, rng: &mut Rng) -> Equation {
        deal_among(&Operator::ALL, |answer| Self::of(answer) == self, rng)
    }
}

/// The operator is drawn first, or sums and differences would crowd out the rest.
pub(super) fn deal_among(
    operators: &[Operator],
    fits: impl Fn(Equation) -> bool,
    rng: &mut Rng,
) -> Equation {
    loop {
        let all = Equation::all_with(operators[rng.below(operators.len())]);
        let deck = Vec::from_iter(all.filter(|&answer| answer.can_be_answer() && fits(answer)));
        if !deck.is_empty() {
            return deck[rng.below(deck.len())];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Difficulty::*, *};
    use crate::rules::Seed;

    #[test]
    fn hard_is_a_long_row_with_a_carry_a_borrow_or_three_digits() {
        for (answer, difficulty) in [
            ("5+3=8", Easy),
            ("6*7=42", Easy),
            ("19+9=28", Medium),
            ("96/12=8", Medium),
            ("23+46=69", Medium),
            ("87-27=60", Medium),
            ("23+47=70", Hard),
            ("87-28=59", Hard),
            ("50+50=100", Hard),
            ("21*6=126", Hard),
        ] {
            assert_eq!(Difficulty::of(answer.parse().unwrap()), difficulty, "{answer}");
        }
    }

    #[test]
    fn each_difficulty_deals_its_own_answers_with_every_operator_that_it_has() {
        let mut rng = Rng::new("test", Seed(1));
        for (difficulty, operators) in [(Easy, 4), (Medium, 4), (Hard, 3)] {
            let dealt: Vec<_> = (0..30).map(|_| difficulty.deal(&mut rng)).collect();
            assert!(dealt.iter().all(|&e| e.can_be_answer() && Difficulty::of(e) == difficulty));
            assert_eq!(
                dealt.iter().map(|e| e.operator()).collect::<BTreeSet<_>>().len(),
                operators
            );
        }
    }
}
