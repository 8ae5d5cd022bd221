//! Finds the answers of Maxi that agree with the marks: all of them, or a sample where they are many.

use super::answer::{LONGEST_SIDE, SYMBOLS, complete, extend, is_padded};
use crate::rules::{
    Rng, Seed,
    guessing::{Count, Knowledge, Left},
    numble::{Equation, equation::MAXI_TILES, syntax::Syntax},
};

/// With all the orders of one as one. A test counts them again.
const PUZZLES: u32 = 406_440;
/// A sample keeps one answer in two to this power. Each is tried in turn, until one has enough.
const HALVINGS: [usize; 4] = [9, 6, 3, 0];
const ENOUGH: usize = 100;
/// A sample drops branches at these tiles, which every left side has.
const THINNED: [usize; 3] = [2, 3, 4];

pub(in crate::rules::numble) fn search(known: &Knowledge) -> Left {
    let mut found = Vec::new();
    for halvings in HALVINGS {
        found = Vec::from_iter(Search::run(known, halvings).into_iter().map(Equation::candidate));
        if halvings > 0 && found.len() >= ENOUGH {
            let count = match known.is_blank() {
                true => Count { answers: PUZZLES, is_estimate: false },
                false => Count { answers: rounded(found.len() << halvings), is_estimate: true },
            };
            return Left::sample(found, count);
        }
    }
    Left::all(found)
}

/// To two digits.
fn rounded(count: usize) -> u32 {
    let unit = 10_usize.pow(count.ilog10().saturating_sub(1));
    ((count + unit / 2) / unit * unit) as u32
}

struct Search<'a> {
    known: &'a Knowledge,
    /// For each tile, the places in [`SYMBOLS`] of those that it may have.
    allowed: [Vec<usize>; LONGEST_SIDE],
    /// For each symbol, how many more the answer must have, and how many more it may.
    lacking: [usize; SYMBOLS.len()],
    spare: [usize; SYMBOLS.len()],
    /// The furthest that the `=` can be.
    last_equals: usize,
    halvings: usize,
    rng: Rng,
    side: Vec<u8>,
    found: Vec<Equation>,
}

impl<'a> Search<'a> {
    fn run(known: &'a Knowledge, halvings: usize) -> Vec<Equation> {
        let counts = SYMBOLS.map(|symbol| known.count(symbol.into()));
        let allowed = |tile| {
            (0..SYMBOLS.len()).filter(|&it| known.allows_at(tile, SYMBOLS[it].into())).collect()
        };
        let mut search = Self {
            known,
            allowed: std::array::from_fn(allowed),
            lacking: counts.each_ref().map(|count| *count.start()),
            spare: counts.each_ref().map(|count| *count.end()),
            last_equals: (0..=LONGEST_SIDE).rfind(|&tile| known.allows_at(tile, '=')).unwrap_or(0),
            halvings,
            rng: Rng::new("numble maxi sample", Seed(0)),
            side: Vec::new(),
            found: Vec::new(),
        };
        let (digits, signs) = search.lacking.split_at(10);
        search.go_on(Syntax::default(), digits.iter().sum(), signs.iter().sum());
        search.found
    }

    /// `digits` and `signs` are how many the answer still lacks of those that it must have.
    fn go_on(&mut self, syntax: Syntax, digits: usize, signs: usize) {
        let tile = self.side.len();
        if signs > self.last_equals - tile || digits + signs >= MAXI_TILES - tile {
            return;
        }
        if signs == 0
            && self.known.allows_at(tile, '=')
            && let Some(equation) = complete(&self.side, syntax)
            && self.known.allows(equation.symbols())
            && !is_padded(equation.left())
        {
            self.found.push(equation);
        }
        let Some(room) = (self.last_equals - tile).checked_sub(1) else { return };
        let one_in = if THINNED.contains(&tile) { 1 << (self.halvings / THINNED.len()) } else { 1 };
        for choice in 0..self.allowed[tile].len() {
            let index = self.allowed[tile][choice];
            let (symbol, before) = (SYMBOLS[index], (self.lacking[index], self.spare[index]));
            let Some(next) = extend(syntax, symbol, room) else { continue };
            if before.1 == 0 || (one_in > 1 && self.rng.below(one_in) > 0) {
                continue;
            }
            let supplied = before.0.min(1);
            (self.lacking[index], self.spare[index]) = (before.0 - supplied, before.1 - 1);
            self.side.push(symbol);
            match symbol.is_ascii_digit() {
                true => self.go_on(next, digits - supplied, signs),
                false => self.go_on(next, digits, signs - supplied),
            }
            self.side.pop();
            (self.lacking[index], self.spare[index]) = before;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{marks::clues, numble::maxi::deal};

    #[test]
    fn after_two_guesses_it_finds_the_answer_among_those_that_give_the_same_marks() {
        let mut rng = Rng::new("test", Seed(1));
        for _ in 0..10 {
            let answer = deal(&mut rng).to_string();
            let rows =
                |answer: &str| ["8*9-6/3=70", "15+4²-2=29"].map(|guess| clues(answer, guess));
            let left = search(&Knowledge::of(&[None; MAXI_TILES], &rows(&answer)));
            assert!(left.answers.iter().all(|other| rows(&other.text()) == rows(&answer)));
            assert!(left.answers.iter().any(|other| other.text() == answer), "{answer}");
        }
    }

    #[test]
    #[cfg(not(debug_assertions))]
    fn the_solver_counts_every_puzzle() {
        let all = Search::run(&Knowledge::of(&[None; MAXI_TILES], &[]), 0);
        let (equations, puzzles) =
            (all.len(), Left::all(all.into_iter().map(Equation::candidate).collect()));
        println!("Maxi has {equations} answers, which are {} puzzles", puzzles.count.answers);
        assert_eq!(puzzles.count.answers, PUZZLES);
    }
}
