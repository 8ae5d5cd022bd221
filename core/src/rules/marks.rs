//! The colouring of a guess, for Numble and Lingo alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most symbols of a row that are marked. No game has more than ten.
pub(crate) const LONGEST: usize = 15;

/// What a guess reveals about one symbol, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    /// As a pattern writes it.
    pub(crate) fn letter(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Present => 'Y',
            Self::Correct => 'G',
        }
    }

    pub(crate) fn of_letter(letter: char) -> Option<Self> {
        [Self::Absent, Self::Present, Self::Correct].into_iter().find(|it| it.letter() == letter)
    }
}

/// One symbol of a guess, with its mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub symbol: char,
    pub mark: Mark,
}

/// Marks each symbol of `guess`. Exact matches are served first, then the rest from the left.
///
/// ```
/// use mikla_core::marks::{Mark::*, clues};
///
/// let marks: Vec<_> = clues("skola", "sakta").iter().map(|clue| clue.mark).collect();
/// assert_eq!(marks, [Correct, Absent, Present, Absent, Correct]);
/// ```
pub fn clues(answer: &str, guess: &str) -> Vec<Clue> {
    let symbols = Vec::from_iter(guess.chars().take(LONGEST));
    // A symbol's number is its first index in the guess.
    let number = |symbol| symbols.iter().position(|&it| it == symbol).unwrap_or(LONGEST) as u8;
    let numbers = Vec::from_iter(symbols.iter().copied().map(number));
    let mut row = Vec::with_capacity(symbols.len());
    mark_each(answer.chars().map(number), &numbers, |mark| {
        row.push(Clue { symbol: symbols[row.len()], mark })
    });
    row
}

/// The rule itself, on symbols that are numbered up to [`LONGEST`], since the coach marks millions of rows.
#[inline(always)]
pub(crate) fn mark_each(
    answer: impl Iterator<Item = u8>,
    guess: &[u8],
    mut take: impl FnMut(Mark),
) {
    // Four bits for each symbol: how many the answer has that no exact match took. And a bit for each tile.
    let (mut unmatched, mut exact) = (0_u64, 0_u32);
    for (tile, (wanted, &symbol)) in answer.zip(guess).enumerate() {
        unmatched += u64::from(wanted != symbol) << (4 * wanted);
        exact |= u32::from(wanted == symbol) << tile;
    }
    for &symbol in guess {
        let is_present = (exact & 1 == 0) & (unmatched >> (4 * symbol) & 15 > 0);
        unmatched -= u64::from(is_present) << (4 * symbol);
        // A look-up, since no processor can predict a branch on a mark.
        let rank = 2 * (exact & 1) as usize + usize::from(is_present);
        take([Mark::Absent, Mark::Present, Mark::Correct, Mark::Correct][rank]);
        exact >>= 1;
    }
}

pub(crate) fn is_solved(row: &[Clue]) -> bool {
    row.iter().all(|clue| clue.mark == Mark::Correct)
}

/// The best mark that each symbol has had: the colour of its key.
pub(crate) fn best_marks(rows: &[Vec<Clue>]) -> BTreeMap<char, Mark> {
    let mut best = BTreeMap::new();
    for clue in rows.iter().flatten() {
        let mark = best.entry(clue.symbol).or_insert(clue.mark);
        *mark = clue.mark.max(*mark);
    }
    best
}

/// A row for sharing: its marks, and none of its symbols.
pub(crate) fn squares(row: &[Clue], colour_blind: bool) -> String {
    let square = |clue: &Clue| match (clue.mark, colour_blind) {
        (Mark::Correct, false) => '🟩',
        (Mark::Correct, true) => '🟦',
        (Mark::Present, false) => '🟨',
        (Mark::Present, true) => '🟧',
        (Mark::Absent, _) => '⬜',
    };
    row.iter().map(square).collect()
}

#[cfg(test)]
pub(crate) fn pattern(row: &[Clue]) -> String {
    row.iter().map(|clue| clue.mark.letter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(answer: &str, guess: &str, expected: &str) {
        assert_eq!(pattern(&clues(answer, guess)), expected, "{guess} against {answer}");
    }

    #[test]
    fn a_repeated_symbol_is_marked_only_as_often_as_the_answer_has_it() {
        check("12+34=46", "11+11=22", "G-G--GY-");
        check("12+34=46", "23+11=34", "YYGY-G-Y");
        check("skola", "sakta", "G-Y-G");
        check("laiva", "lapas", "GG-Y-");
    }

    #[test]
    fn an_accented_letter_is_a_letter_of_its_own() {
        check("kāzas", "kazas", "G-GGG");
    }

    #[test]
    fn a_key_never_falls_back_to_a_lesser_colour() {
        let rows = ["11+11=22", "20+21=41"].map(|guess| clues("12+34=46", guess));
        let keys = best_marks(&rows);
        assert_eq!(keys[&'1'], Mark::Correct);
        assert_eq!(keys[&'2'], Mark::Present);
        assert_eq!(keys[&'0'], Mark::Absent);
        assert_eq!(keys.get(&'9'), None);
    }

    #[test]
    #[ignore = "needs MIKLA_COLOURING_VECTORS: see CONTRIBUTING.md"]
    fn every_pattern_of_repeats_matches_the_reference_vectors() {
        let path = std::env::var("MIKLA_COLOURING_VECTORS").unwrap();
        let vectors = std::fs::read_to_string(path).unwrap();
        for line in vectors.lines() {
            let [answer, guess, result] = line.split(',').collect::<Vec<_>>()[..] else {
                panic!("not a vector: {line}");
            };
            check(answer, guess, &result.replace('c', "G").replace('m', "Y").replace('w', "-"));
        }
        assert_eq!(vectors.lines().count(), 76_607);
    }
}
