//! The colouring of a guess, for Numble and Lingo alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most symbols of a row that are marked. No game has more than nine.
const LONGEST: usize = 15;

/// What a guess reveals about one symbol, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Absent,
    Present,
    Correct,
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
    // A symbol's number is its first index in the answer.
    let number = |symbol| answer.chars().take(LONGEST).position(|other| other == symbol);
    let packed = |word: &str| pack(word.chars().map(|symbol| number(symbol).unwrap_or(LONGEST)));
    let mut all = Vec::new();
    let length = answer.chars().count().min(LONGEST);
    mark_each(packed(answer), packed(guess), length, |mark| all.push(mark));
    guess.chars().zip(all).map(|(symbol, mark)| Clue { symbol, mark }).collect()
}

/// Four bits for each symbol, which is a number up to [`LONGEST`].
pub(crate) fn pack(symbols: impl Iterator<Item = usize>) -> u64 {
    (0..LONGEST).zip(symbols).map(|(index, symbol)| (symbol as u64) << (4 * index)).sum()
}

/// The rule itself. It works on packed words, since the coach marks millions of them.
#[inline(always)]
pub(crate) fn mark_each(answer: u64, guess: u64, length: usize, mut take: impl FnMut(Mark)) {
    // Four bits for each symbol again: how many the answer has that no exact match took.
    let mut unmatched = 0_u64;
    let mut pairs = (answer, guess);
    for _ in 0..length {
        let (wanted, symbol) = next_pair(&mut pairs);
        unmatched += u64::from(wanted != symbol) << (4 * wanted);
    }
    pairs = (answer, guess);
    for _ in 0..length {
        let (wanted, symbol) = next_pair(&mut pairs);
        let is_present = (wanted != symbol) & (unmatched >> (4 * symbol) & 15 > 0);
        unmatched -= u64::from(is_present) << (4 * symbol);
        // A look-up, since no processor can predict a branch on a mark.
        let rank = 2 * usize::from(wanted == symbol) + usize::from(is_present);
        take([Mark::Absent, Mark::Present, Mark::Correct, Mark::Correct][rank]);
    }
}

#[inline(always)]
fn next_pair((answer, guess): &mut (u64, u64)) -> (u64, u64) {
    let pair = (*answer & 15, *guess & 15);
    (*answer, *guess) = (*answer >> 4, *guess >> 4);
    pair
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

/// A row's marks as tests write them: `G` correct, `Y` present, `-` absent.
#[cfg(test)]
pub(crate) fn pattern(row: &[Clue]) -> String {
    let letter = |clue: &Clue| match clue.mark {
        Mark::Correct => 'G',
        Mark::Present => 'Y',
        Mark::Absent => '-',
    };
    row.iter().map(letter).collect()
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
