//! Pro's daily sequence. It is released: no change here may alter any day's answer.

use std::sync::OnceLock;

use super::{Equation, PuzzleNumber, short::Short};
use crate::rules::{Rng, Seed};

/// From this day on, every daily has two operators.
const HARDER_FROM: usize = 400;

impl PuzzleNumber {
    /// A puzzle comes once in all its orders, until the deck is used up.
    pub fn pro_answer(self) -> Equation {
        let Some(later) = (self.get() as usize).checked_sub(HARDER_FROM) else {
            return self.former_pro_answer();
        };
        let (dealt, rest) = deck().split_at(HARDER_FROM - 1);
        let harder = Vec::from_iter(rest.iter().chain(dealt).filter(|it| it.has_two_operators()));
        self.in_some_order(*harder[later % harder.len()])
    }

    /// What older releases deal, on any day. Their players' games must stay valid.
    pub(super) fn former_pro_answer(self) -> Equation {
        self.in_some_order(deck()[(self.get() as usize - 1) % deck().len()])
    }

    fn in_some_order(self, puzzle: Short) -> Equation {
        let orders = puzzle.orders();
        orders[Rng::new("numble pro order", Seed(self.get().into())).below(orders.len())].equation()
    }
}

fn deck() -> &'static [Short] {
    static DECK: OnceLock<Vec<Short>> = OnceLock::new();
    DECK.get_or_init(|| {
        let mut deck =
            Vec::from_iter(Short::pro().iter().copied().filter(|it| it.is_first_order()));
        Rng::new("numble pro deck", Seed(0)).shuffle(&mut deck);
        deck
    })
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::rules::numble::equation::{Form, PRO_TILES as TILES};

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
        for answer in Short::pro().iter().map(|it| it.equation()) {
            assert_eq!(Form::Pro.read(&answer.to_string()), Ok(answer));
            listed.entry(answer.left().sorted()).or_default().insert(answer.to_string());
        }
        assert_eq!((Short::pro().len(), listed.len(), deck().len()), (17_356, 10_527, 10_527));
        assert_eq!(
            BTreeSet::from_iter(listed.into_values()),
            BTreeSet::from_iter(spelled.into_values())
        );
    }

    fn day(number: u32) -> PuzzleNumber {
        PuzzleNumber::new(number).unwrap()
    }

    #[test]
    fn the_daily_sequence_is_the_released_one() {
        let answers = [1, 359, 400, 3_650].map(|it| day(it).pro_answer().to_string());
        assert_eq!(answers, ["24/6/4=1", "1/8*16=2", "26-4*5=6", "20/2-6=4"]);
        assert_eq!(day(3_650).former_pro_answer().to_string(), "7+8+3=18");
    }

    #[test]
    fn from_day_400_it_has_two_operators_and_repeats_no_earlier_day() {
        let answers = Vec::from_iter((1..=800).map(|it| day(it).pro_answer()));
        let operators = |days: &[Equation]| days.iter().map(|it| it.operators().count()).min();
        assert_eq!((operators(&answers[..399]), operators(&answers[399..])), (Some(1), Some(2)));
        assert_eq!(BTreeSet::from_iter(answers.iter().map(|it| it.left().sorted())).len(), 800);
    }
}
