//! The puzzles of times tables, and of sums up to a number.

use super::{MAX_PUZZLES, equations};
use crate::{
    puzzle::RoundSetup,
    rules::{Rng, Seed},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Times,
    Divide,
    Plus,
    Minus,
}

impl Operator {
    pub const ALL: [Self; 4] = [Self::Times, Self::Divide, Self::Plus, Self::Minus];

    pub fn symbol(self) -> char {
        ['*', '/', '+', '-'][self as usize]
    }

    pub fn has_tables(self) -> bool {
        matches!(self, Self::Times | Self::Divide)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables {
    pub operators: Vec<Operator>,
    /// This and the next are for × and ÷.
    pub tables: Vec<u32>,
    /// How many lines each table has.
    pub up_to: u32,
    /// For + and −.
    pub sums_to: u32,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            operators: vec![Operator::Times],
            tables: (2..=10).collect(),
            up_to: 10,
            sums_to: 20,
        }
    }
}

impl Tables {
    pub const LAST: u32 = 12;
    pub const UP_TO: [u32; 2] = [10, Self::LAST];
    pub const SUMS_TO: [u32; 3] = [10, 20, 100];

    /// Where there are more than a lesson holds, each operator has an equal share, which is always
    /// the same one.
    pub fn puzzles(&self) -> Vec<RoundSetup> {
        let chosen = Operator::ALL.into_iter().filter(|it| self.operators.contains(it));
        let mut facts = Vec::from_iter(chosen.map(|operator| (operator, self.facts(operator))));
        let mut rng = Rng::new("tables", Seed(0));
        let count: usize = facts.iter().map(|(_, facts)| facts.len()).sum();
        for _ in MAX_PUZZLES..count {
            if let Some((_, most)) = facts.iter_mut().max_by_key(|(_, facts)| facts.len()) {
                most.remove(rng.below(most.len()));
            }
        }
        let puzzles = facts.iter().flat_map(|(operator, facts)| {
            facts.iter().flat_map(|(a, b)| equations::read(&format!("{a}{}{b}", operator.symbol())))
        });
        puzzles.collect()
    }

    /// The choices that give exactly these puzzles, if any do.
    pub fn of(puzzles: &[RoundSetup]) -> Option<Self> {
        let answers = || puzzles.iter().filter_map(|it| it.answer.as_deref());
        let has = |text: &str| answers().any(|answer| answer.contains(text));
        let operators = Operator::ALL.into_iter().filter(|it| has(&it.symbol().to_string()));
        let tables =
            (1..=Self::LAST).filter(|it| has(&format!("*{it}=")) || has(&format!("/{it}=")));
        let (mut found, tables) = (Self::default(), Vec::from_iter(tables));
        found.operators = operators.collect();
        if !tables.is_empty() {
            found.tables = tables;
        }
        // The default comes first, so that a choice which does not count stays at it.
        let choices = Self::UP_TO.into_iter().flat_map(|up_to| [20, 10, 100].map(|to| (up_to, to)));
        choices
            .map(|(up_to, sums_to)| Self { up_to, sums_to, ..found.clone() })
            .find(|choices| choices.puzzles() == puzzles)
    }

    /// The two operands of each.
    fn facts(&self, operator: Operator) -> Vec<(u32, u32)> {
        let tables = (1..=Self::LAST).filter(|table| self.tables.contains(table));
        let products = tables.flat_map(|table| (1..=self.up_to).map(move |n| (n, table)));
        let sums = (1..self.sums_to).flat_map(|a| (1..=self.sums_to - a).map(move |b| (a, b)));
        match operator {
            Operator::Times => products.collect(),
            Operator::Divide => products.map(|(n, table)| (n * table, table)).collect(),
            Operator::Plus => sums.collect(),
            Operator::Minus => sums.map(|(a, b)| (a + b, b)).collect(),
        }
    }
}
