//! The colouring of a guess, for Numble and Lingo alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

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
    // A symbol's number is its first place in the answer.
    let numbered = |word: &str| -> Vec<u8> {
        let number = |symbol| answer.chars().take(255).position(|other| other == symbol);
        word.chars().map(|symbol| number(symbol).map_or(u8::MAX, |place| place as u8)).collect()
    };
    let (answer_numbers, guess_numbers) = (numbered(answer), numbered(guess));
    let marks = marks(&answer_numbers, &guess_numbers);
    guess.chars().zip(marks).map(|(symbol, mark)| Clue { symbol, mark }).collect()
}

/// The rule itself, on symbols of one byte. It allocates nothing, as the coach marks millions.
#[inline]
pub(crate) fn marks(answer: &[u8], guess: &[u8]) -> impl Iterator<Item = Mark> {
    let mut unmatched = [0_u8; 256];
    for (&wanted, &symbol) in answer.iter().zip(guess) {
        let count = &mut unmatched[usize::from(wanted)];
        *count = count.wrapping_add(u8::from(wanted != symbol));
    }
    answer.iter().zip(guess).map(move |(&wanted, &symbol)| {
        let count = &mut unmatched[usize::from(symbol)];
        if symbol == wanted {
            Mark::Correct
        } else if *count > 0 {
            *count -= 1;
            Mark::Present
        } else {
            Mark::Absent
        }
    })
}

/// The best mark that each symbol has had: the colour of its key.
pub fn best_marks(rows: &[Vec<Clue>]) -> BTreeMap<char, Mark> {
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
