//! What the marks tell of an answer. An answer gives those marks if, and only if, it agrees with this.

use std::ops::RangeInclusive;

use super::Tip;
use crate::rules::marks::{Clue, Mark};

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    placed: Vec<Option<char>>,
    /// For each tile.
    ruled_out: Vec<Vec<char>>,
    /// How often the answer may have each symbol of which anything is known.
    counts: Vec<(char, RangeInclusive<usize>)>,
}

impl Knowledge {
    pub fn of(given: &[Option<char>], rows: &[Vec<Clue>]) -> Self {
        let ruled_out = vec![Vec::new(); given.len()];
        let mut known = Self { placed: given.into(), ruled_out, counts: Vec::new() };
        for row in rows {
            for (tile, &Clue { symbol, mark }) in row.iter().enumerate() {
                match mark {
                    Mark::Correct => known.placed[tile] = Some(symbol),
                    _ => known.ruled_out[tile].push(symbol),
                }
                let marks = || row.iter().filter(|clue| clue.symbol == symbol);
                let found = marks().filter(|clue| clue.mark != Mark::Absent).count();
                let most = if found < marks().count() { found } else { usize::MAX };
                known.limit(symbol, found..=most);
            }
        }
        known
    }

    pub(super) fn learn(&mut self, tip: Tip) {
        match tip {
            Tip::Left(_) | Tip::About(_) => {}
            Tip::Uses(symbol) => self.limit(symbol, 1..=usize::MAX),
            Tip::Tile { place, symbol } => {
                self.placed.iter_mut().skip(place).take(1).for_each(|it| *it = Some(symbol))
            }
        }
    }

    fn limit(&mut self, symbol: char, to: RangeInclusive<usize>) {
        let known = self.count(symbol);
        self.counts.retain(|(other, _)| *other != symbol);
        self.counts.push((symbol, *known.start().max(to.start())..=*known.end().min(to.end())));
    }

    pub fn is_blank(&self) -> bool {
        self.counts.is_empty() && self.placed.iter().all(Option::is_none)
    }

    pub fn count(&self, symbol: char) -> RangeInclusive<usize> {
        let known = self.counts.iter().find(|(other, _)| *other == symbol);
        known.map_or(0..=usize::MAX, |(_, count)| count.clone())
    }

    /// Whether it is known to be in the answer, or known not to be.
    pub(super) fn has_tested(&self, symbol: char) -> bool {
        self.counts.iter().any(|(other, _)| *other == symbol) || self.placed.contains(&Some(symbol))
    }

    pub(super) fn is_placed(&self, tile: usize) -> bool {
        self.placed[tile].is_some()
    }

    pub(super) fn was_refuted(&self, tile: usize, symbol: char) -> bool {
        self.ruled_out[tile].contains(&symbol)
    }

    pub fn allows_at(&self, tile: usize, symbol: char) -> bool {
        self.placed[tile].is_none_or(|it| it == symbol) && !self.was_refuted(tile, symbol)
    }

    pub fn allows(&self, answer: impl Iterator<Item = char> + Clone) -> bool {
        let times = |symbol| answer.clone().filter(|&other| other == symbol).count();
        answer.clone().enumerate().all(|(tile, symbol)| self.allows_at(tile, symbol))
            && self.counts.iter().all(|(symbol, count)| count.contains(&times(*symbol)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::marks::clues;

    proptest! {
        #![proptest_config(crate::seeded_cases(2_000))]

        #[test]
        fn it_allows_just_the_answers_that_give_the_same_marks(
            answer in "[abc]{4}", other in "[abc]{4}", guesses in ["[abc]{4}", "[abcd]{4}"],
        ) {
            let rows = |answer| guesses.clone().map(|guess| clues(answer, &guess));
            let known = Knowledge::of(&[None; 4], &rows(&answer));
            prop_assert_eq!(known.allows(other.chars()), rows(&other) == rows(&answer));
        }
    }
}
