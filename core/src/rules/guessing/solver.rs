//! The search for the guess whose marks tell the most answers apart.

use std::{cmp::Reverse, mem::take};

use super::pool::{Candidate, MAX_TILES};
use crate::rules::marks::{LONGEST, mark_each};

/// Up to this many answers, every guess is tried against them all.
pub(super) const EXACT_UP_TO: usize = 40;
/// Beyond it the search goes in passes on samples of the answers.
const FIRST_SAMPLE: usize = 14;
/// Each pass has this many times the answers of the last, and that many times fewer guesses.
const PASS_FACTOR: usize = 4;
/// A pattern is a row's marks in base 3.
const PATTERNS: usize = 3_usize.pow(MAX_TILES as u32);

/// How a guess divides the answers that are left.
pub(crate) struct Split {
    /// How many it solves: one in each order.
    pub wins: u32,
    /// The others, by the marks that they would give it: the size of each group.
    pub groups: Vec<u32>,
    /// How many groups hold two orders of an answer, both of which one guess can hit.
    pairs: u32,
}

impl Split {
    /// The guesses saved over all the answers: one for each group, since the next guess can hit an
    /// answer in each, and two for each answer that is hit now.
    pub fn merit(&self) -> u32 {
        self.groups.len() as u32 + 2 * self.wins
    }

    #[cfg(test)]
    pub fn of(wins: u32, groups: &[u32]) -> Self {
        Self { wins, groups: groups.into(), pairs: 0 }
    }

    /// The least is best. A pair saves a guess as a group does; after that, even groups are better.
    pub fn rank(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.merit() + self.pairs), self.groups.iter().map(|size| size * size).sum())
    }
}

/// Sorts answers into groups by the marks that a guess would get from them.
pub(crate) struct Sorter {
    /// For each symbol, its number in the guess that is being tried.
    numbers: Vec<u8>,
    sizes: Vec<u32>,
    has_pair: Vec<bool>,
    patterns: Vec<usize>,
}

impl Sorter {
    pub fn new() -> Self {
        Self {
            numbers: vec![LONGEST as u8; 1 << u16::BITS],
            sizes: vec![0; PATTERNS],
            has_pair: vec![false; PATTERNS],
            patterns: Vec::new(),
        }
    }

    pub fn split<'a>(
        &mut self,
        guess: &Candidate,
        answers: impl IntoIterator<Item = &'a Candidate>,
    ) -> Split {
        let Self { numbers, sizes, has_pair, patterns } = self;
        let (symbols, mut numbered) = (guess.symbols(), [0; MAX_TILES]);
        (0..).zip(symbols).for_each(|(number, &symbol)| numbers[usize::from(symbol)] = number);
        numbered
            .iter_mut()
            .zip(symbols)
            .for_each(|(it, &symbol)| *it = numbers[usize::from(symbol)]);

        let (mut wins, mut previous) = (0, None);
        for answer in answers {
            if guess.is_order_of(answer) {
                wins += 1;
                continue;
            }
            let (wanted, mut pattern) = (answer.symbols().iter(), 0);
            let wanted = wanted.map(|&symbol| numbers[usize::from(symbol)]);
            mark_each(wanted, &numbered[..symbols.len()], |it| pattern = pattern * 3 + it as usize);
            if sizes[pattern] == 0 {
                patterns.push(pattern);
            }
            sizes[pattern] += 1;
            if let Some((shown, other)) = previous.replace((pattern, answer)) {
                has_pair[pattern] |= shown == pattern && answer.is_order_of(other);
            }
        }

        symbols.iter().for_each(|&symbol| numbers[usize::from(symbol)] = LONGEST as u8);
        let pairs = patterns.iter().filter(|&&shown| take(&mut has_pair[shown])).count() as u32;
        let groups = patterns.drain(..).map(|pattern| take(&mut sizes[pattern])).collect();
        Split { wins, groups, pairs }
    }

    pub fn best<'a>(
        &mut self,
        guesses: &'a [Candidate],
        answers: &'a [Candidate],
    ) -> Option<&'a Candidate> {
        // No guess that cannot win does better than an answer that tells all the others apart.
        if answers.len() <= EXACT_UP_TO
            && let Some(best) = self.best_of(answers, answers)
            && self.split(best, answers).groups.iter().all(|&size| size == 1)
        {
            return Some(best);
        }
        let mut shortlist: Vec<_> = guesses.iter().collect();
        let mut sample = FIRST_SAMPLE;
        while EXACT_UP_TO.max(sample) < answers.len() {
            let spaced = || (0..sample).map(|n| &answers[n * answers.len() / sample]);
            shortlist.sort_by_cached_key(|guess| self.split(guess, spaced()).rank());
            shortlist.truncate(shortlist.len().div_ceil(PASS_FACTOR));
            sample *= PASS_FACTOR;
        }
        self.best_of(shortlist, answers)
    }

    pub fn best_of<'a>(
        &mut self,
        guesses: impl IntoIterator<Item = &'a Candidate>,
        answers: &[Candidate],
    ) -> Option<&'a Candidate> {
        guesses.into_iter().min_by_key(|guess| self.split(guess, answers).rank())
    }
}
