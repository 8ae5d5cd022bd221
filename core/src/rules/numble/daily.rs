//! The daily sequence. It is released: no change here may alter any day's answer.
//!
//! Days come in blocks of nine, which hold each operator a fixed number of times in a shuffled
//! order. Each operator deals from its own deck, shuffled once and then cycled. Division has the
//! smallest deck, 212 answers, which at one a block lasts 1,908 days.

use std::sync::OnceLock;

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    Equation,
    short::{
        Operator::{self, Add, Divide, Multiply, Subtract},
        Short,
    },
};
use crate::rules::{Rng, Seed};

const FIRST_DAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).expect("a real date");
const BLOCK: [Operator; 9] =
    [Add, Add, Add, Subtract, Subtract, Subtract, Multiply, Multiply, Divide];
/// Shorter rows have about 100 answers each, which is too easy.
const MIN_TILES: usize = 7;

/// A daily puzzle. Numble 1 is that of 2026-01-01.
///
/// ```
/// use mikla_core::numble::PuzzleNumber;
///
/// let christmas = PuzzleNumber::on("2026-12-25".parse()?);
/// assert_eq!(christmas.map(PuzzleNumber::get), Some(359));
/// # Ok::<(), chrono::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleNumber(std::num::NonZeroU32);

impl PuzzleNumber {
    pub fn new(number: u32) -> Option<Self> {
        number.try_into().ok().map(Self)
    }

    /// The puzzle of a calendar date; `None` before the first.
    pub fn on(date: NaiveDate) -> Option<Self> {
        Self::new(((date - FIRST_DAY).num_days() + 1).try_into().ok()?)
    }

    pub fn get(self) -> u32 {
        self.0.get()
    }

    pub fn date(self) -> NaiveDate {
        FIRST_DAY.checked_add_days(Days::new(u64::from(self.get()) - 1)).unwrap_or(NaiveDate::MAX)
    }

    pub(crate) fn previous(self) -> Option<Self> {
        Self::new(self.get() - 1)
    }

    /// A puzzle counts as a daily until the end of the day after its own.
    pub(crate) fn is_daily_on(self, today: Self) -> bool {
        today.get() - 1 <= self.get()
    }

    pub fn answer(self) -> Equation {
        let day = self.get() as usize - 1;
        let (block, index) = (day / BLOCK.len(), day % BLOCK.len());
        let mut operators = BLOCK;
        Rng::new("numble block", Seed(block as u64)).shuffle(&mut operators);

        let operator = operators[index];
        let count = |days: &[Operator]| days.iter().filter(|&&other| other == operator).count();
        let dealt = block * count(&operators) + count(&operators[..index]);
        let deck = deck(operator);
        let answer = deck[dealt % deck.len()];
        match Rng::new("numble swap", Seed(day as u64)).below(2) {
            0 => answer.equation(),
            _ => answer.swapped().equation(),
        }
    }
}

/// An equation and its swap are one puzzle, so the deck holds one of the two.
fn deck(operator: Operator) -> &'static [Short] {
    static DECKS: [OnceLock<Vec<Short>>; 4] = [const { OnceLock::new() }; 4];
    DECKS[operator as usize].get_or_init(|| {
        let is_daily = |it: Equation| !it.is_trivial() && it.shape().tiles >= MIN_TILES;
        let mut deck = Vec::from_iter(
            Short::classic(operator).filter(|it| it.is_first_order() && is_daily(it.equation())),
        );
        Rng::new("numble deck", Seed(operator.symbol().into())).shuffle(&mut deck);
        deck
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn on(date: &str) -> Option<PuzzleNumber> {
        PuzzleNumber::on(date.parse().unwrap())
    }

    fn has(answer: &Equation, operator: Operator) -> bool {
        answer.left().0.contains(&(operator.symbol() as u8))
    }

    fn fifty_years() -> Vec<Equation> {
        (1..=18_263).map(|number| PuzzleNumber::new(number).unwrap().answer()).collect()
    }

    #[test]
    fn released_dates_keep_their_number_and_answer() {
        let actual = ["2026-01-01", "2026-12-25", "2027-03-28", "2028-02-29", "2075-12-31"]
            .map(|date| on(date).unwrap())
            .map(|puzzle| format!("{} {}", puzzle.get(), puzzle.answer()));
        assert_eq!(
            actual,
            ["1 97-52=45", "359 21*6=126", "452 96-90=6", "790 63-28=35", "18262 54+89=143"]
        );
    }

    #[test]
    fn no_day_of_fifty_years_changes() {
        let text: String = fifty_years().iter().map(Equation::to_string).collect();
        let checksum =
            text.bytes().fold(0_u64, |sum, b| sum.wrapping_mul(31).wrapping_add(b.into()));
        assert_eq!(checksum, 18_234_452_276_698_225_566);
    }

    #[test]
    fn there_is_no_puzzle_before_the_first() {
        assert_eq!(on("2025-12-31"), None);
        assert_eq!(on("1970-01-01"), None);
    }

    #[test]
    fn every_daily_is_a_legal_answer_of_seven_to_nine_tiles() {
        for answer in fifty_years() {
            assert!(!answer.is_trivial() && (7..=9).contains(&answer.shape().tiles), "{answer}");
        }
    }

    #[test]
    fn each_operator_has_a_tenth_of_any_365_days() {
        let answers = fifty_years();
        for operator in Operator::ALL {
            let days = Vec::from_iter(answers.iter().map(|it| u32::from(has(it, operator))));
            let fewest = days.windows(365).map(|year| year.iter().sum::<u32>()).min();
            assert!(fewest >= Some(37), "{operator:?}: {fewest:?}");
        }
    }

    #[test]
    fn no_answer_nor_its_swap_recurs_within_five_years() {
        let mut last_seen = BTreeMap::new();
        for (day, answer) in fifty_years().into_iter().enumerate() {
            if let Some(before) = last_seen.insert(answer.left().sorted(), day) {
                assert!(day - before > 1_826, "{answer} on days {before} and {day}");
            }
        }
    }

    #[test]
    fn the_weekday_does_not_give_away_the_operator() {
        let answers = fifty_years();
        let share = |step: usize, skip: usize, operator: Operator| {
            let days: Vec<_> = answers.iter().skip(skip).step_by(step).collect();
            days.iter().filter(|e| has(e, operator)).count() as f64 / days.len() as f64
        };
        for operator in Operator::ALL {
            for weekday in 0..7 {
                let gap = share(7, weekday, operator) - share(1, 0, operator);
                assert!(gap.abs() < 0.03, "{operator:?} on weekday {weekday}: {gap}");
            }
        }
    }

    #[test]
    fn a_puzzle_knows_its_date() {
        assert_eq!(on("2028-02-29").unwrap().date().to_string(), "2028-02-29");
    }
}
