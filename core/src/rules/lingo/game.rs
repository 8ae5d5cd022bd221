//! One word and the guesses made at it.

use serde::{Deserialize, Serialize};

use super::{Length, Word};
use crate::rules::{
    Refusal,
    guessing::{Aids, GIVE_UP, Hint, Transcript, UnusedClue, check_hard},
    marks::{Clue, Mark, clues},
};

/// The number of tries.
pub const ROWS: usize = 6;

/// What a word solved in `row`, counted from 1, is worth.
pub fn points_for_row(row: usize) -> u32 {
    const POINTS: [u32; ROWS] = [500, 200, 100, 50, 25, 10];
    POINTS.get(row.wrapping_sub(1)).copied().unwrap_or(0)
}

/// The faint letters of the active row: the first if it is given, and every one already marked correct.
pub fn hints(
    first_letter: impl Into<Option<char>>,
    length: Length,
    rows: &[Vec<Clue>],
) -> Vec<Option<char>> {
    let found = |index: usize| {
        let mut column = rows.iter().filter_map(|row| row.get(index));
        column.find(|clue| clue.mark == Mark::Correct).map(|clue| clue.symbol)
    };
    let first_letter = first_letter.into();
    (0..length.letters())
        .map(|index| first_letter.filter(|_| index == 0).or(found(index)))
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Solved { points: u32 },
    Missed,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "Moves", try_from = "Moves")]
pub struct Game {
    answer: Word,
    guesses: Vec<Word>,
    gave_up: bool,
    /// Only a word that is played by itself has any.
    pub(crate) aids: Aids,
}

/// A saved game is played again as it is read, so no file can hold an impossible board.
#[derive(Serialize, Deserialize)]
struct Moves {
    answer: Word,
    guesses: Vec<Word>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gave_up: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hard: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hints: Vec<Hint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    time_ms: Option<u32>,
}

impl From<Game> for Moves {
    fn from(Game { answer, guesses, gave_up, aids: Aids { hard, hints, time_ms } }: Game) -> Self {
        Self { answer, guesses, gave_up, hard, hints, time_ms }
    }
}

impl TryFrom<Moves> for Game {
    type Error = Refusal;

    fn try_from(moves: Moves) -> Result<Self, Refusal> {
        let Moves { answer, guesses, gave_up, hard, hints, time_ms } = moves;
        let mut game = Self { aids: Aids { hard, hints, time_ms }, ..Self::new(answer) };
        guesses.into_iter().try_for_each(|guess| game.guess(guess))?;
        if gave_up {
            game.give_up()?;
        }
        Ok(game)
    }
}

impl Game {
    pub fn new(answer: Word) -> Self {
        Self { answer, guesses: Vec::new(), gave_up: false, aids: Aids::default() }
    }

    pub fn guess(&mut self, guess: Word) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Stale);
        }
        if guess.length() != self.answer.length() {
            return Err(Refusal::WrongLength);
        }
        self.check_hard(&guess).or(Err(Refusal::Malformed))?;
        self.guesses.push(guess);
        Ok(())
    }

    pub(crate) fn check_hard(&self, guess: &Word) -> Result<(), UnusedClue> {
        if self.aids.hard { check_hard(&[self.rows()], guess.as_str()) } else { Ok(()) }
    }

    /// Hard mode does not give it.
    pub(crate) fn first_letter(&self) -> Option<char> {
        (!self.aids.hard).then(|| self.answer.first_letter())
    }

    pub(crate) fn transcript(&self) -> Transcript {
        Transcript {
            answers: vec![self.answer.to_string()],
            guesses: self.guesses.iter().map(Word::to_string).collect(),
            boards: vec![self.rows()],
            given: hints(self.first_letter(), self.answer.length(), &[]),
            tries: ROWS,
            aids: self.aids.clone(),
        }
    }

    /// The word counts as missed.
    pub fn give_up(&mut self) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Stale);
        }
        self.gave_up = true;
        Ok(())
    }

    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    /// Makes one of the [`moves`](Self::moves).
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        if text == GIVE_UP { self.give_up() } else { self.guess(text.parse()?) }
    }

    pub fn moves(&self) -> Vec<String> {
        let guesses = self.guesses.iter().map(Word::to_string);
        guesses.chain(self.gave_up.then(|| GIVE_UP.into())).collect()
    }

    /// As it was after its first `moves`.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        Self {
            answer: self.answer.clone(),
            guesses: self.guesses.iter().take(moves).cloned().collect(),
            gave_up: self.gave_up && moves > self.guesses.len(),
            aids: self.aids.clone(),
        }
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
        if self.guesses.last() == Some(&self.answer) {
            Some(Outcome::Solved { points: points_for_row(self.guesses.len()) })
        } else {
            (self.guesses.len() == ROWS || self.gave_up).then_some(Outcome::Missed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn giving_up_misses_a_word_that_is_open() {
        for (moves, outcome) in [
            ("give_up", Ok(Some(Outcome::Missed))),
            ("sakta give_up", Ok(Some(Outcome::Missed))),
            ("give_up skola", Err(Refusal::Stale)),
            ("skola give_up", Err(Refusal::Stale)),
        ] {
            let mut word = Game::new("skola".parse().unwrap());
            let played = moves.split(' ').try_for_each(|text| word.play(text));
            assert_eq!(played.map(|()| word.outcome()), outcome, "{moves}");
            assert_eq!(serde_json::from_value::<Game>(serde_json::json!(word)).unwrap(), word);
        }
    }

    fn played(guesses: &[&str]) -> Result<Game, Refusal> {
        let mut game = Game::new("skola".parse().unwrap());
        guesses.iter().try_for_each(|guess| game.play(guess)).map(|()| game)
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
        assert_eq!(played(&["sakta"; 7]), Err(Refusal::Stale));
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
