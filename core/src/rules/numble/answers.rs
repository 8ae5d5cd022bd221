//! The answers of each variant: which it can have, which it deals, and that of a day.

use std::sync::OnceLock;

use super::{
    Equation, PuzzleNumber, Shape, Variant,
    equation::{Form, MAX_OPERAND},
    maxi,
    short::{Operator, Short},
};
use crate::rules::Rng;

/// Two boards of it fit a narrow phone.
const DUO_SHAPE: Shape = Shape { tiles: 7, equals_at: 4 };
const MAX_TARGET: u32 = 99;

impl Variant {
    pub(super) fn can_have(self, answer: Equation) -> bool {
        let is_of_its_form = match self.form() {
            Form::Classic => !answer.is_trivial(),
            Form::Pro => answer.numbers().all(|number| number > 0),
            Form::Maxi => maxi::is_answer(answer),
            Form::Free => false,
        };
        let is_its_own = match self {
            Self::Duo => answer.shape() == DUO_SHAPE,
            Self::Target => has_two_operators(answer) && answer.result() <= MAX_TARGET,
            _ => true,
        };
        is_of_its_form && is_its_own && answer.has_form(self.form())
    }

    pub(super) fn deals(self, answer: Equation) -> bool {
        let is_dealt = match self {
            Self::Easy => is_easy(answer),
            Self::Medium => !is_easy(answer) && !is_hard(answer),
            Self::Hard => is_hard(answer),
            Self::Pro => has_two_operators(answer),
            _ => true,
        };
        is_dealt && self.can_have(answer)
    }

    pub(super) fn daily_answer(self, day: PuzzleNumber) -> Option<Equation> {
        self.has_daily().then(|| match self.form() {
            Form::Classic => day.answer(),
            Form::Pro => day.pro_answer(),
            Form::Maxi | Form::Free => maxi::daily(day.get()),
        })
    }

    pub(super) fn deal(self, rng: &mut Rng) -> Equation {
        match self.form() {
            Form::Classic => self.deal_among(&Operator::ALL, rng),
            Form::Pro => loop {
                let answer = Short::pro()[rng.below(Short::pro().len())].equation();
                if self.deals(answer) {
                    return answer;
                }
            },
            Form::Maxi | Form::Free => maxi::deal(rng),
        }
    }

    /// For the classic form. The operator is drawn first, or sums and differences would crowd out the rest.
    pub(super) fn deal_among(self, operators: &[Operator], rng: &mut Rng) -> Equation {
        // Kept, since a room deals a sprint again at every move.
        static DECKS: [[OnceLock<Vec<Equation>>; 4]; Variant::ALL.len()] =
            [const { [const { OnceLock::new() }; 4] }; Variant::ALL.len()];
        loop {
            let operator = operators[rng.below(operators.len())];
            let deck = DECKS[self as usize][operator as usize].get_or_init(|| {
                Short::classic(operator).map(Short::equation).filter(|&it| self.deals(it)).collect()
            });
            if !deck.is_empty() {
                return deck[rng.below(deck.len())];
            }
        }
    }
}

fn has_two_operators(answer: Equation) -> bool {
    answer.operators().count() == 2
}

fn is_easy(answer: Equation) -> bool {
    answer.shape().tiles <= 6
}

/// A long row that takes a carry, a borrow or a third digit.
fn is_hard(answer: Equation) -> bool {
    let mut units = answer.numbers().map(|number| number % 10);
    let carries = match (units.next(), answer.operators().next(), units.next()) {
        (Some(left), Some('+'), Some(right)) => left + right > 9,
        (Some(left), Some('-'), Some(right)) => left < right,
        _ => false,
    };
    answer.shape().tiles >= 8 && (carries || answer.result() > MAX_OPERAND)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Variant::*, *};

    #[test]
    fn hard_is_a_long_row_with_a_carry_a_borrow_or_three_digits() {
        for (answer, variant) in [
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
            let dealt_by =
                [Easy, Medium, Hard].into_iter().filter(|it| it.deals(answer.parse().unwrap()));
            assert_eq!(Vec::from_iter(dealt_by), [variant], "{answer}");
        }
    }

    #[test]
    fn each_difficulty_deals_its_own_answers_with_every_operator_that_it_has() {
        let mut rng = Rng::new("test", crate::Seed(1));
        for (variant, operators) in [(Easy, 4), (Medium, 4), (Hard, 3)] {
            let dealt: Vec<_> = (0..30).map(|_| variant.deal(&mut rng)).collect();
            assert!(dealt.iter().all(|&it| !it.is_trivial() && variant.deals(it)));
            assert_eq!(
                BTreeSet::from_iter(dealt.iter().flat_map(|it| it.operators())).len(),
                operators
            );
        }
    }

    #[test]
    fn maxi_s_daily_sequence_is_pinned_and_has_every_kind_of_answer() {
        let answer = |day| Maxi.daily_answer(PuzzleNumber::new(day).unwrap()).unwrap();
        let year = Vec::from_iter((365..730).map(answer));
        assert!(year.iter().all(|&it| Maxi.can_have(it)));
        for sign in "+-*/(²³".chars() {
            let days = year.iter().filter(|it| it.symbols().any(|symbol| symbol == sign)).count();
            assert!(days >= 30, "{sign} on {days} days");
        }
        assert!(BTreeSet::from_iter(year.iter().map(|it| it.left().sorted())).len() >= 360);
        assert_eq!(
            [1, 365, 3_650].map(|day| answer(day).to_string()),
            ["6*5-31+4=3", "(8+6)*4=56", "100-4-9=87"]
        );
    }
}
