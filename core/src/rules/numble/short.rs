//! Equations of one or two operators as their numbers, which are few enough to list.
//!
//! The daily sequences and the challenge codes are released, and depend on every order here.

use std::{ops::RangeInclusive, sync::OnceLock};

use super::{
    Equation,
    equation::{MAX_OPERAND, MAX_RESULT, PRO_TILES, digits, write_number},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn symbol(self) -> char {
        match self {
            Self::Add => '+',
            Self::Subtract => '-',
            Self::Multiply => '*',
            Self::Divide => '/',
        }
    }

    fn binds_tightly(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// Each value is a numerator and a denominator.
    fn apply(self, left: (i64, i64), (above, below): (i64, i64)) -> (i64, i64) {
        match self {
            Self::Add => (left.0 * below + above * left.1, left.1 * below),
            Self::Subtract => (left.0 * below - above * left.1, left.1 * below),
            Self::Multiply => (left.0 * above, left.1 * below),
            Self::Divide => (left.0 * below, left.1 * above),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Short {
    left: u32,
    operator: Operator,
    right: u32,
    result: u32,
    /// The second operator and the third number.
    third: Option<(Operator, u32)>,
}

impl Short {
    fn new(
        left: u32,
        operator: Operator,
        right: u32,
        third: Option<(Operator, u32)>,
    ) -> Option<Self> {
        let whole = |number: u32| (number.into(), 1);
        let (above, below) = match third {
            None => operator.apply(whole(left), whole(right)),
            Some((second, third)) if second.binds_tightly() && !operator.binds_tightly() => {
                operator.apply(whole(left), second.apply(whole(right), whole(third)))
            }
            Some((second, third)) => {
                second.apply(operator.apply(whole(left), whole(right)), whole(third))
            }
        };
        (above.checked_rem(below)? == 0).then_some(())?;
        Some(Self { left, operator, right, result: (above / below).try_into().ok()?, third })
    }

    /// Every classic guess with this operator.
    pub fn classic(operator: Operator) -> impl Iterator<Item = Self> {
        let all = (0..=MAX_OPERAND).flat_map(move |left| {
            (0..=MAX_OPERAND).filter_map(move |right| Self::new(left, operator, right, None))
        });
        all.filter(|it| it.result <= MAX_RESULT)
    }

    /// Every answer of Pro.
    pub fn pro() -> &'static [Self] {
        static ALL: OnceLock<Vec<Short>> = OnceLock::new();
        ALL.get_or_init(|| {
            let mut all = Vec::new();
            let mut try_each = |left, right, third: Option<(Operator, u32)>| {
                let each = Operator::ALL.map(|first| Self::new(left, first, right, third));
                all.extend(
                    each.into_iter()
                        .flatten()
                        .filter(|it| it.result > 0 && it.tiles() == PRO_TILES),
                );
            };
            // The left side has six tiles at the most.
            for left in 1..=999 {
                numbers_within(5 - digits(left)).for_each(|right| try_each(left, right, None));
                for right in numbers_within(3 - digits(left)) {
                    for third in numbers_within(4 - digits(left) - digits(right)) {
                        Operator::ALL
                            .into_iter()
                            .for_each(|second| try_each(left, right, Some((second, third))));
                    }
                }
            }
            all
        })
    }

    fn tiles(self) -> usize {
        let third = self.third.map_or(0, |(_, third)| 1 + digits(third));
        digits(self.left) + 1 + digits(self.right) + third + 1 + digits(self.result)
    }

    pub fn has_two_operators(self) -> bool {
        self.third.is_some()
    }

    pub fn equation(self) -> Equation {
        let mut tiles = [0; PRO_TILES];
        let mut length = write_number(self.left, &mut tiles);
        for (operator, number) in [(self.operator, self.right)].into_iter().chain(self.third) {
            tiles[length] = operator.symbol() as u8;
            length += 1 + write_number(number, &mut tiles[length + 1..]);
        }
        Equation::join(&tiles[..length], self.result)
    }

    /// The same equation with its operands the other way round, where their order is free.
    pub fn swapped(self) -> Self {
        if self.operator.commutes() {
            Self { left: self.right, right: self.left, ..self }
        } else {
            self
        }
    }

    /// Of all the equations that are equal by commuting, one is.
    pub fn is_first_order(self) -> bool {
        match self.third {
            None => self <= self.swapped(),
            Some(_) => self.orders().into_iter().all(|order| self <= order),
        }
    }

    /// Itself, and every other way to write it by commuting.
    pub fn orders(self) -> Vec<Self> {
        let Some((second, third)) = self.third else { return vec![self, self.swapped()] };
        let (Self { left, operator: first, right, .. }, swaps) = (self, Operator::commutes);
        let written = |left, operator, right, second, third| Self {
            left,
            operator,
            right,
            third: Some((second, third)),
            ..self
        };
        let mut orders = vec![self];
        let mut add = |is_equal: bool, order| orders.extend(is_equal.then_some(order));
        match (first.binds_tightly(), second.binds_tightly()) {
            (true, false) => {
                add(swaps(first), written(right, first, left, second, third));
                add(swaps(second), written(third, second, left, first, right));
                add(swaps(first) && swaps(second), written(third, second, right, first, left));
            }
            (false, true) => {
                add(swaps(second), written(left, first, third, second, right));
                add(swaps(first), written(right, second, third, first, left));
                add(swaps(first) && swaps(second), written(third, second, right, first, left));
            }
            // Each number moves with the operator before it, and the first has + or × before it.
            (is_product, _) => {
                let lead = if is_product { Operator::Multiply } else { Operator::Add };
                add(true, written(left, second, third, first, right));
                add(swaps(first), written(right, lead, left, second, third));
                add(swaps(first), written(right, second, third, lead, left));
                add(swaps(second), written(third, lead, left, first, right));
                add(swaps(second), written(third, first, right, lead, left));
            }
        }
        orders
    }
}

/// No answer has a number of four digits.
fn numbers_within(digits: usize) -> RangeInclusive<u32> {
    1..=10_u32.pow(digits.min(3) as u32) - 1
}

impl Equation {
    /// Every classic guess.
    pub(super) fn classic() -> &'static [Self] {
        static ALL: OnceLock<Vec<Equation>> = OnceLock::new();
        let all = || Operator::ALL.into_iter().flat_map(Short::classic).map(Short::equation);
        ALL.get_or_init(|| all().collect())
    }

    /// Classic answers leave out the trivial: 0 anywhere, and 1 in a product or a quotient.
    pub(super) fn is_trivial(self) -> bool {
        let least = if self.operators().any(|it| matches!(it, '*' | '/')) { 2 } else { 1 };
        self.numbers().any(|number| number < least)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::rules::numble::Shape;

    fn all() -> impl Iterator<Item = Equation> {
        Equation::classic().iter().copied()
    }

    #[test]
    fn there_are_19_012_guesses_and_each_reads_back_as_itself() {
        assert_eq!(all().count(), 19_012);
        for equation in all() {
            let text = equation.to_string();
            assert_eq!(text.parse(), Ok(equation));
            assert_eq!(equation.shape().tiles, text.len());
            assert_eq!(Some(equation.shape().equals_at), text.find('='));
        }
    }

    #[test]
    fn there_are_17_922_answers_in_eight_shapes() {
        let mut counts = BTreeMap::new();
        for Shape { tiles, equals_at } in all().filter(|e| !e.is_trivial()).map(Equation::shape) {
            *counts.entry((tiles, equals_at)).or_insert(0) += 1;
        }
        let expected = [
            ((5, 3), 84),
            ((6, 3), 103),
            ((6, 4), 103),
            ((7, 4), 2_613),
            ((7, 5), 871),
            ((8, 4), 1_318),
            ((8, 5), 6_480),
            ((9, 5), 6_350),
        ];
        assert_eq!(counts, BTreeMap::from(expected));
        assert_eq!(counts.values().sum::<u32>(), 17_922);
    }
}
