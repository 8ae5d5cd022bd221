//! One word and the guesses made at it.

use serde::{Deserialize, Serialize};

use super::{Length, Refusal, Word};
use crate::rules::marks::{Clue, Mark, clues};

/// The number of tries.
pub const ROWS: usize = 6;

/// What a word solved in `row`, counted from 1, is worth.
pub fn points_for_row(row: usize) -> u32 {
    const POINTS: [u32; ROWS] = [500, 200, 100, 50, 25, 10];
    POINTS.get(row.wrapping_sub(1)).copied().unwrap_or(0)
}

/// The faint letters of the active row: the first, and every one already marked correct.
pub fn hints(first_letter: char, length: Length, rows: &[Vec<Clue>]) -> Vec<Option<char>> {
    let found = |index: usize| {
        let mut column = rows.iter().filter_map(|row| row.get(index));
        column.find(|clue| clue.mark == Mark::Correct).map(|clue| clue.symbol)
    };
    (0..length.letters())
        .map(|index| if index == 0 { Some(first_letter) } else { found(index) })
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved { points: u32 },
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Moves")]
pub struct Puzzle {
    answer: Word,
    guesses: Vec<Word>,
}

/// A saved puzzle is played again as it is read, so no file can hold an impossible board.
#[derive(Deserialize)]
struct Moves {
    answer: Word,
    guesses: Vec<Word>,
}

impl TryFrom<Moves> for Puzzle {
    type Error = Refusal;

    fn try_from(moves: Moves) -> Result<Self, Refusal> {
        let mut puzzle = Self::new(moves.answer);
        moves.guesses.into_iter().try_for_each(|guess| puzzle.guess(guess))?;
        Ok(puzzle)
    }
}

impl Puzzle {
    pub fn new(answer: Word) -> Self {
        Self { answer, guesses: Vec::new() }
    }

    pub fn guess(&mut self, guess: Word) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Finished);
        }
        if guess.length() != self.answer.length() {
            return Err(Refusal::WrongLength);
        }
        self.guesses.push(guess);
        Ok(())
    }

    pub(crate) fn rewind(&mut self, guesses: usize) {
        self.guesses.truncate(guesses);
    }

    pub fn answer(&self) -> &Word {
        &self.answer
    }

    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    pub fn rows(&self) -> Vec<Vec<Clue>> {
        self.guesses.iter().map(|guess| clues(self.answer.as_str(), guess.as_str())).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.guesses.last()? == &self.answer {
            Some(Outcome::Solved { points: points_for_row(self.guesses.len()) })
        } else {
            (self.guesses.len() == ROWS).then_some(Outcome::Missed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn played(guesses: &[&str]) -> Result<Puzzle, Refusal> {
        let guesses = guesses.iter().map(|guess| guess.parse().unwrap()).collect();
        Moves { answer: "skola".parse().unwrap(), guesses }.try_into()
    }

    #[test]
    fn an_earlier_row_is_worth_more() {
        for (misses, points) in [500, 200, 100, 50, 25, 10].into_iter().enumerate() {
            let guesses = [vec!["sakta"; misses], vec!["skola"]].concat();
            assert_eq!(played(&guesses).unwrap().outcome(), Some(Outcome::Solved { points }));
        }
    }

    #[test]
    fn six_misses_end_a_word() {
        assert_eq!(played(&["sakta"; 5]).unwrap().outcome(), None);
        assert_eq!(played(&["sakta"; 6]).unwrap().outcome(), Some(Outcome::Missed));
        assert_eq!(played(&["sakta"; 7]), Err(Refusal::Finished));
    }

    #[test]
    fn a_guess_has_the_answer_s_length() {
        assert_eq!(played(&["skolēns"]), Err(Refusal::WrongLength));
    }

    #[test]
    fn letters_found_in_place_carry_down_as_hints() {
        let hinted = |guesses| -> String {
            let rows = played(guesses).unwrap().rows();
            hints('s', Length::Five, &rows).iter().map(|hint| hint.unwrap_or('.')).collect()
        };
        assert_eq!(hinted(&[]), "s....");
        assert_eq!(hinted(&["laiva", "akots"]), "sko.a");
    }
}
