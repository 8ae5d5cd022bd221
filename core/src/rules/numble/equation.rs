//! Equations, and which of them may be guessed or be an answer.

use std::{fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Serialize};

use super::Refusal;

const MAX_OPERAND: u32 = 99;
const MAX_RESULT: u32 = 999;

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

    pub fn binds_tightly(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    fn apply(self, left: u32, right: u32) -> Result<u32, Refusal> {
        match self {
            Self::Add => Ok(left + right),
            Self::Subtract => left.checked_sub(right).ok_or(Refusal::Untrue),
            Self::Multiply => Ok(left * right),
            Self::Divide if left.checked_rem(right) == Some(0) => Ok(left / right),
            Self::Divide => Err(Refusal::Division),
        }
    }
}

/// A true equation `A op B = R`, with A and B in 0-99 and R in 0-999. Parsing gives only those.
/// The boards of Pro and Target hold others too, of eight tiles and up to two operators.
///
/// ```
/// use mikla_core::numble::{Equation, Refusal};
///
/// assert!("12+34=46".parse::<Equation>().is_ok());
/// assert_eq!("25/2=12".parse::<Equation>(), Err(Refusal::Division));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Equation {
    pub(super) left: u32,
    pub(super) operator: Operator,
    pub(super) right: u32,
    pub(super) result: u32,
    /// The second operator and the third number of one of Pro's.
    pub(super) third: Option<(Operator, u32)>,
}

/// The form of a row: how many tiles it has, and how many of them come before `=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Shape {
    pub tiles: usize,
    pub equals_at: usize,
}

impl Equation {
    /// Every legal guess with this operator, in an order that the daily sequence depends on.
    pub(super) fn all_with(operator: Operator) -> impl Iterator<Item = Self> {
        (0..=MAX_OPERAND).flat_map(move |left| {
            (0..=MAX_OPERAND).filter_map(move |right| {
                let result = operator.apply(left, right).ok()?;
                let equation = Self { left, operator, right, result, third: None };
                (result <= MAX_RESULT).then_some(equation)
            })
        })
    }

    /// Every legal guess.
    pub(super) fn all() -> &'static [Self] {
        static ALL: OnceLock<Vec<Equation>> = OnceLock::new();
        ALL.get_or_init(|| Operator::ALL.into_iter().flat_map(Self::all_with).collect())
    }

    pub fn shape(self) -> Shape {
        let digits = |number: u32| number.checked_ilog10().unwrap_or(0) as usize + 1;
        let equals_at = digits(self.left)
            + 1
            + digits(self.right)
            + self.third.map_or(0, |(_, third)| 1 + digits(third));
        Shape { tiles: equals_at + 1 + digits(self.result), equals_at }
    }

    pub(super) fn is_classic(self) -> bool {
        self.third.is_none()
            && self.left.max(self.right) <= MAX_OPERAND
            && self.result <= MAX_RESULT
    }

    /// Answers leave out the trivial: 0 anywhere, and 1 in a product or a quotient.
    pub(super) fn can_be_answer(self) -> bool {
        let least = match self.operator {
            Operator::Add | Operator::Subtract => 1,
            Operator::Multiply | Operator::Divide => 2,
        };
        self.left.min(self.right).min(self.result) >= least
    }

    /// The same equation with its operands the other way round, where their order is free.
    pub(super) fn swapped(self) -> Self {
        if self.operator.commutes() {
            Self { left: self.right, right: self.left, ..self }
        } else {
            self
        }
    }

    /// Any order of the answer's operands wins.
    pub(super) fn solves(self, answer: Self) -> bool {
        self.result == answer.result && self.first_order() == answer.first_order()
    }

    /// The same for all the equations that are equal by commuting.
    pub(super) fn first_order(self) -> Self {
        match self.third {
            None => self.min(self.swapped()),
            Some(_) => self.orders().into_iter().min().unwrap_or(self),
        }
    }

    /// Itself, and every other way to write it by commuting.
    pub(super) fn orders(self) -> Vec<Self> {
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

    /// Whether working it out takes a carry, a borrow or a third digit.
    pub(super) fn is_laborious(self) -> bool {
        self.result > MAX_OPERAND
            || match self.operator {
                Operator::Add => self.left % 10 + self.right % 10 > 9,
                Operator::Subtract => self.left % 10 < self.right % 10,
                Operator::Multiply | Operator::Divide => false,
            }
    }
}

impl FromStr for Equation {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (sum, result) = text.split_once('=').ok_or(Refusal::Format)?;
        let (operator, (left, right)) = Operator::ALL
            .into_iter()
            .find_map(|operator| Some((operator, sum.split_once(operator.symbol())?)))
            .ok_or(Refusal::Format)?;
        let (left, right, result) = (number(left)?, number(right)?, number(result)?);
        if left.max(right) > MAX_OPERAND {
            return Err(Refusal::Range);
        }
        if result > MAX_RESULT {
            return Err(Refusal::ResultRange);
        }
        if operator.apply(left, right)? != result {
            return Err(Refusal::Untrue);
        }
        Ok(Self { left, operator, right, result, third: None })
    }
}

fn number(digits: &str) -> Result<u32, Refusal> {
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    if !plain || (digits.len() > 1 && digits.starts_with('0')) {
        return Err(Refusal::Format);
    }
    // Too long for a u32 is merely out of range.
    Ok(digits.parse().unwrap_or(u32::MAX))
}

impl fmt::Display for Equation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.left, self.operator.symbol(), self.right)?;
        self.third
            .iter()
            .try_for_each(|(operator, third)| write!(f, "{}{third}", operator.symbol()))?;
        write!(f, "={}", self.result)
    }
}

impl From<Equation> for String {
    fn from(equation: Equation) -> Self {
        equation.to_string()
    }
}

/// Takes one of Pro's too, since a saved game can hold them.
impl TryFrom<String> for Equation {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse().or_else(|why| Self::parse_pro(&text).or(Err(why)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;

    fn all() -> impl Iterator<Item = Equation> {
        Equation::all().iter().copied()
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
        for Shape { tiles, equals_at } in all().filter(|e| e.can_be_answer()).map(Equation::shape) {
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

    #[test]
    fn refusals_come_in_the_order_format_range_division_truth() {
        use Refusal::*;
        for (text, expected) in [
            ("25+0=25", Ok(())),
            ("0/7=0", Ok(())),
            ("", Err(Format)),
            ("05+3=08", Err(Format)),
            ("100+1=01", Err(Format)),
            ("1+2+3=6", Err(Format)),
            ("3-5=-2", Err(Format)),
            ("-3+5=2", Err(Format)),
            ("1+1=+2", Err(Format)),
            ("1+1=2=2", Err(Format)),
            ("1234=12", Err(Format)),
            ("100-1=99", Err(Range)),
            ("100/0=1", Err(Range)),
            ("50*20=1000", Err(ResultRange)),
            ("99999999999+1=2", Err(Range)),
            ("25/0=25", Err(Division)),
            ("0/0=0", Err(Division)),
            ("25/2=12", Err(Division)),
            ("24/2=11", Err(Untrue)),
            ("3-5=2", Err(Untrue)),
            ("99*99=980", Err(Untrue)),
        ] {
            assert_eq!(text.parse::<Equation>().map(drop), expected, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(2_000))]

        #[test]
        fn only_an_equation_s_own_spelling_is_accepted(text in "[0-2+ ]{1,3}[-+*/][0-2]{1,2}=[0-4×]{1,2}") {
            if let Ok(equation) = text.parse::<Equation>() {
                prop_assert_eq!(equation.to_string(), text);
            }
        }
    }
}
