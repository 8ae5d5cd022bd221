//! Pro's equations: eight tiles, and one or two operators with the usual precedence.
//!
//! The daily sequence is released: no change here may alter any day's answer.

use std::{ops::RangeInclusive, sync::OnceLock};

use super::{Equation, PuzzleNumber, Refusal, equation::Operator};
use crate::rules::{Rng, Seed};

pub(super) const TILES: usize = 8;

/// A value on the way may be negative or a fraction, as in `3/2*4=6`.
#[derive(Clone, Copy)]
struct Fraction(i64, i64);

impl Fraction {
    fn apply(self, operator: Operator, Self(above, below): Self) -> Self {
        match operator {
            Operator::Add => Self(self.0 * below + above * self.1, self.1 * below),
            Operator::Subtract => Self(self.0 * below - above * self.1, self.1 * below),
            Operator::Multiply => Self(self.0 * above, self.1 * below),
            Operator::Divide => Self(self.0 * below, self.1 * above),
        }
    }
}

fn work_out(
    left: u32,
    operator: Operator,
    right: u32,
    third: Option<(Operator, u32)>,
) -> Result<Equation, Refusal> {
    let whole = |number: u32| Fraction(number.into(), 1);
    let Fraction(above, below) = match third {
        None => whole(left).apply(operator, whole(right)),
        Some((second, third)) if second.binds_tightly() && !operator.binds_tightly() => {
            whole(left).apply(operator, whole(right).apply(second, whole(third)))
        }
        Some((second, third)) => {
            whole(left).apply(operator, whole(right)).apply(second, whole(third))
        }
    };
    if above.checked_rem(below) != Some(0) {
        return Err(Refusal::Division);
    }
    let result = (above / below).try_into().or(Err(Refusal::Untrue))?;
    Ok(Equation { left, operator, right, result, third })
}

fn number(digits: &str) -> Result<u32, Refusal> {
    match digits.as_bytes() {
        [] => Err(Refusal::MissingNumber),
        [b'0', _, ..] => Err(Refusal::LeadingZero),
        _ => digits.parse().or(Err(Refusal::Format)),
    }
}

impl Equation {
    pub(super) fn parse_pro(text: &str) -> Result<Self, Refusal> {
        let operator =
            |symbol| Operator::ALL.into_iter().find(|operator| operator.symbol() == symbol);
        if text.len() != TILES || !text.is_ascii() {
            return Err(Refusal::Format);
        }
        let (sum, result) = text.split_once('=').ok_or(Refusal::OneEquals)?;
        if !result.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Refusal::OneEquals);
        }
        let operators = Vec::from_iter(sum.chars().filter_map(operator));
        let numbers = sum
            .split(|symbol| operator(symbol).is_some())
            .map(number)
            .collect::<Result<Vec<_>, _>>()?;
        let (result, equation) = match (&numbers[..], &operators[..]) {
            (&[left, right], &[first]) => (number(result)?, work_out(left, first, right, None)?),
            (&[left, right, third], &[first, second]) => {
                (number(result)?, work_out(left, first, right, Some((second, third)))?)
            }
            _ => return Err(Refusal::Operators),
        };
        (equation.result == result).then_some(equation).ok_or(Refusal::Untrue)
    }

    pub(super) fn can_be_pro_answer(self) -> bool {
        let numbers = [self.left, self.right, self.result, self.third.map_or(1, |third| third.1)];
        self.shape().tiles == TILES && !numbers.contains(&0)
    }

    /// In an order that the daily sequence depends on.
    pub(super) fn pro_answers() -> &'static [Self] {
        static ALL: OnceLock<Vec<Equation>> = OnceLock::new();
        ALL.get_or_init(|| {
            let mut all = Vec::new();
            let mut try_each = |left, right, third: Option<(Operator, u32)>| {
                let equations = Operator::ALL
                    .into_iter()
                    .filter_map(|first| work_out(left, first, right, third).ok());
                all.extend(equations.filter(|equation| equation.can_be_pro_answer()));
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
}

fn digits(number: u32) -> u32 {
    number.ilog10() + 1
}

/// No answer has a number of four digits.
fn numbers_within(digits: u32) -> RangeInclusive<u32> {
    1..=10_u32.pow(digits.min(3)) - 1
}

impl PuzzleNumber {
    /// A puzzle comes once in all its orders, until the deck is used up.
    pub fn pro_answer(self) -> Equation {
        static DECK: OnceLock<Vec<Equation>> = OnceLock::new();
        let deck = DECK.get_or_init(|| {
            let mut deck = Vec::from_iter(
                Equation::pro_answers().iter().copied().filter(|&it| it == it.first_order()),
            );
            Rng::new("numble pro deck", Seed(0)).shuffle(&mut deck);
            deck
        });
        let orders = deck[(self.get() as usize - 1) % deck.len()].orders();
        orders[Rng::new("numble pro order", Seed(self.get().into())).below(orders.len())]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::{Refusal::*, *};

    fn pro(text: &str) -> Equation {
        Equation::parse_pro(text).expect(text)
    }

    /// The terms of a left side, each with its sign and its factors, and its value in floating point.
    fn terms(sum: &str) -> (Vec<Vec<String>>, f64) {
        let (mut all, mut total) = (Vec::new(), 0.0);
        for term in format!("+{sum}").replace('+', " +").replace('-', " -").split_whitespace() {
            let spaced = format!("*{}", &term[1..]).replace('*', " *").replace('/', " /");
            let mut factors = Vec::from_iter(spaced.split_whitespace().map(String::from));
            let factor = |text: &String| {
                text[1..].parse::<f64>().unwrap().powi(if text.starts_with('/') { -1 } else { 1 })
            };
            total += factors.iter().map(factor).product::<f64>()
                * if term.starts_with('-') { -1.0 } else { 1.0 };
            factors.push(term[..1].into());
            factors.sort();
            all.push(factors);
        }
        all.sort();
        (all, total)
    }

    /// Spells out every left side, a symbol at a time, and shares no code with the rules.
    fn spell(sum: &mut String, found: &mut BTreeMap<Vec<Vec<String>>, BTreeSet<String>>) {
        let ends_in_digit = sum.ends_with(|symbol: char| symbol.is_ascii_digit());
        if ends_in_digit && sum.len() >= 4 && sum.contains(['+', '-', '*', '/']) {
            let (terms, value) = terms(sum);
            let text = format!("{sum}={}", value.round());
            if value > 0.5 && (value - value.round()).abs() < 1e-9 && text.len() == TILES {
                found.entry(terms).or_default().insert(text);
            }
        }
        let next = if sum.len() == 6 {
            ""
        } else if ends_in_digit {
            "0123456789+-*/"
        } else {
            "123456789"
        };
        for symbol in next.chars() {
            sum.push(symbol);
            spell(sum, found);
            sum.pop();
        }
    }

    #[test]
    fn a_second_method_finds_the_same_answers_and_the_same_winning_orders() {
        let mut spelled = BTreeMap::new();
        spell(&mut String::new(), &mut spelled);
        let mut listed = BTreeMap::<_, BTreeSet<_>>::new();
        for &answer in Equation::pro_answers() {
            assert_eq!(pro(&answer.to_string()), answer);
            listed.entry(answer.first_order()).or_default().insert(answer.to_string());
        }
        assert_eq!((Equation::pro_answers().len(), listed.len()), (17_356, 10_527));
        assert_eq!(
            BTreeSet::from_iter(listed.into_values()),
            BTreeSet::from_iter(spelled.into_values())
        );
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (text, verdict) in [
            ("2+3*4=14", Ok(())),
            ("3/2*8=12", Ok(())),
            ("1-5+16=9", Err(Untrue)),
            ("108/12=9", Ok(())),
            ("0*1234=0", Ok(())),
            ("2+3*4=20", Err(Untrue)),
            ("10-9*2=8", Err(Untrue)),
            ("25/2+1=9", Err(Division)),
            ("10/0*0=0", Err(Division)),
            ("12+34+56", Err(OneEquals)),
            ("12=6+3+3", Err(OneEquals)),
            ("1+2=3=30", Err(OneEquals)),
            ("123=1230", Err(Operators)),
            ("01+12=13", Err(LeadingZero)),
            ("-1+13=12", Err(MissingNumber)),
            ("10+-2=08", Err(MissingNumber)),
            ("1+2=3", Err(Format)),
        ] {
            assert_eq!(Equation::parse_pro(text).map(drop), verdict, "{text}");
        }
    }

    #[test]
    fn only_commuting_wins() {
        for (guess, answer, wins) in [
            ("4*3+2=14", "2+3*4=14", true),
            ("20-5-9=6", "20-9-5=6", true),
            ("3-5+10=8", "10-5+3=8", true),
            ("9/3*8=24", "8*9/3=24", true),
            ("2*6+2=14", "2+3*4=14", false),
            ("10-3+5=9", "10-5+3=8", false),
            ("36/4/3=3", "36/3/4=3", true),
            ("36/3/3=4", "36/3/4=3", false),
        ] {
            assert_eq!(
                Equation::parse_pro(guess).is_ok_and(|guess| guess.solves(pro(answer))),
                wins,
                "{guess}"
            );
        }
    }

    #[test]
    fn the_daily_sequence_is_the_released_one() {
        let answers =
            [1, 359, 3_650].map(|day| PuzzleNumber::new(day).unwrap().pro_answer().to_string());
        assert_eq!(answers, ["24/6/4=1", "1/8*16=2", "7+8+3=18"]);
    }
}
