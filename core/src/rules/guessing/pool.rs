//! The answers that a game can have, and the guesses that the coach may advise.

use super::{Count, Knowledge};
use crate::rules::Seed;

/// The most tiles that a row has.
pub(super) const MAX_TILES: usize = 10;

/// A row in a form that can be marked quickly.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    symbols: [u16; MAX_TILES],
    length: u8,
    /// The same for all the rows that win against it.
    puzzle: Seed,
}

impl Candidate {
    /// `puzzle` is a text that just those rows share.
    pub fn new(row: impl Iterator<Item = char>, puzzle: &str) -> Self {
        let mut new =
            Self { symbols: [0; MAX_TILES], length: 0, puzzle: Seed(0).mixed_with(puzzle) };
        for (tile, symbol) in new.symbols.iter_mut().zip(row) {
            (*tile, new.length) = (symbol as u16, new.length + 1);
        }
        new
    }

    #[inline]
    pub(super) fn symbols(&self) -> &[u16] {
        &self.symbols[..self.length.into()]
    }

    pub fn chars(&self) -> impl Iterator<Item = char> + Clone {
        self.symbols().iter().filter_map(|&symbol| char::from_u32(symbol.into()))
    }

    pub fn text(&self) -> String {
        self.chars().collect()
    }

    #[inline]
    pub fn is_order_of(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
    }
}

pub(crate) struct Pool {
    pub answers: Answers,
    /// Beside the answers that are left.
    pub guesses: Vec<Candidate>,
    /// The best first guess, where a longer search than the coach's has found it.
    pub opening: Option<&'static str>,
    /// Reads a guess that the game has accepted.
    pub read: fn(&str) -> Option<Candidate>,
}

pub(crate) enum Answers {
    Listed(Vec<Candidate>),
    /// There are too many to list. The function finds those that agree with the marks, or a sample.
    Searched(fn(&Knowledge) -> Left),
}

/// The answers that are still possible.
pub(crate) struct Left {
    /// Each is next to its other orders.
    pub answers: Vec<Candidate>,
    /// It may be more than there are `answers`, which are then a sample.
    pub count: Count,
    pub is_sample: bool,
}

impl Left {
    pub fn all(mut answers: Vec<Candidate>) -> Self {
        answers.sort_by_key(|answer| answer.puzzle);
        let puzzles = answers.chunk_by(Candidate::is_order_of).count() as u32;
        Self { answers, count: Count { answers: puzzles, is_estimate: false }, is_sample: false }
    }

    pub fn sample(answers: Vec<Candidate>, count: Count) -> Self {
        Self { count, is_sample: true, ..Self::all(answers) }
    }

    /// One order of each.
    pub(super) fn texts(&self) -> Vec<String> {
        let first_order = |orders: &[Candidate]| orders.iter().map(Candidate::text).min();
        let mut all =
            Vec::from_iter(self.answers.chunk_by(Candidate::is_order_of).filter_map(first_order));
        all.sort();
        all
    }
}

impl Pool {
    /// Another order of a guess in `missed` would have won, so it is not left.
    pub(super) fn left(&self, known: &Knowledge, missed: &[String]) -> Left {
        let mut left = match &self.answers {
            Answers::Listed(all) => {
                Left::all(all.iter().filter(|it| known.allows(it.chars())).copied().collect())
            }
            Answers::Searched(search) => search(known),
        };
        let missed = Vec::from_iter(missed.iter().filter_map(|guess| (self.read)(guess)));
        left.answers.retain(|answer| !missed.iter().any(|guess| guess.is_order_of(answer)));
        if left.is_sample { left } else { Left::all(left.answers) }
    }
}
