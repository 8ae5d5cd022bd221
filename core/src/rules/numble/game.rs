//! One board: an answer and the guesses made at it.

use serde::{Deserialize, Serialize};

use super::{Equation, Refusal, Shape, hard_mode, tip::Hint};
use crate::rules::marks::{Clue, clues};

/// The number of tries.
pub const ROWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won { guesses: usize },
    Lost,
}

impl Outcome {
    /// The number of guesses, or `X` for a loss.
    pub fn label(self) -> String {
        match self {
            Self::Won { guesses } => guesses.to_string(),
            Self::Lost => "X".into(),
        }
    }

    /// The number of guesses, with a loss as one more than there are rows. Lower is better.
    pub fn score(self) -> usize {
        match self {
            Self::Won { guesses } => guesses,
            Self::Lost => ROWS + 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Moves")]
pub(crate) struct Game {
    answer: Equation,
    guesses: Vec<Equation>,
    hard: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) hints: Vec<Hint>,
}

/// A saved game is played again as it is read, so no file can hold an impossible board.
#[derive(Deserialize)]
struct Moves {
    answer: Equation,
    guesses: Vec<Equation>,
    hard: bool,
    #[serde(default)]
    hints: Vec<Hint>,
}

impl TryFrom<Moves> for Game {
    type Error = Refusal;

    fn try_from(moves: Moves) -> Result<Self, Refusal> {
        let mut game = Self { hints: moves.hints, ..Self::new(moves.answer) };
        for guess in moves.guesses {
            game.guess(guess, moves.hard)?;
        }
        Ok(game)
    }
}

impl Game {
    pub fn new(answer: Equation) -> Self {
        Self { answer, guesses: Vec::new(), hard: false, hints: Vec::new() }
    }

    /// `hard_mode` is the player's setting; the first guess fixes it for the game.
    pub fn guess(&mut self, guess: Equation, hard_mode: bool) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if guess.shape() != self.shape() {
            return Err(Refusal::Format);
        }
        if self.guesses.contains(&guess) {
            return Err(Refusal::Repeated);
        }
        if self.guesses.is_empty() {
            self.hard = hard_mode;
        }
        if self.hard && !self.wins(guess) {
            hard_mode::check(&self.rows(), &guess.to_string())?;
        }
        self.guesses.push(guess);
        Ok(())
    }

    /// A winning guess with its operands swapped settles into the answer's order.
    pub fn rows(&self) -> Vec<Vec<Clue>> {
        let answer = self.answer.to_string();
        self.guesses
            .iter()
            .map(|&guess| if self.wins(guess) { self.answer } else { guess })
            .map(|guess| clues(&answer, &guess.to_string()))
            .collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let guesses = self.guesses.len();
        if self.wins(*self.guesses.last()?) {
            Some(Outcome::Won { guesses })
        } else {
            (guesses == ROWS).then_some(Outcome::Lost)
        }
    }

    pub fn answer(&self) -> Equation {
        self.answer
    }

    pub fn guesses(&self) -> &[Equation] {
        &self.guesses
    }

    pub fn shape(&self) -> Shape {
        self.answer.shape()
    }

    pub fn is_hard(&self) -> bool {
        self.hard
    }

    fn wins(&self, guess: Equation) -> bool {
        guess.solves(self.answer)
    }

    #[cfg(test)]
    pub(crate) fn played(answer: &str, guesses: &[&str], hard: bool) -> Result<Self, Refusal> {
        let guesses = guesses.iter().map(|guess| guess.parse().unwrap()).collect();
        Moves { answer: answer.parse().unwrap(), guesses, hard, hints: Vec::new() }.try_into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::marks::pattern;

    const MISSES: [&str; 6] =
        ["10+10=20", "10+11=21", "10+12=22", "10+13=23", "10+14=24", "10+15=25"];

    fn outcome(answer: &str, guesses: &[&str]) -> Result<Option<Outcome>, Refusal> {
        Game::played(answer, guesses, false).map(|game| game.outcome())
    }

    #[test]
    fn a_game_ends_at_the_answer_or_after_six_guesses() {
        let last_chance = [&MISSES[..5], &["12+34=46"]].concat();
        let one_too_many = [&MISSES[..], &["12+34=46"]].concat();
        assert_eq!(outcome("12+34=46", &MISSES[..5]), Ok(None));
        assert_eq!(outcome("12+34=46", &MISSES), Ok(Some(Outcome::Lost)));
        assert_eq!(outcome("12+34=46", &last_chance), Ok(Some(Outcome::Won { guesses: 6 })));
        assert_eq!(outcome("12+34=46", &one_too_many), Err(Refusal::GameOver));
        assert_eq!(outcome("12+34=46", &["12+34=46", "10+10=20"]), Err(Refusal::GameOver));
    }

    #[test]
    fn a_guess_must_fit_the_row_and_be_new() {
        assert_eq!(outcome("12+34=46", &["1+2=3"]), Err(Refusal::Format));
        assert_eq!(outcome("12+34=46", &["99+1=100"]), Err(Refusal::Format));
        assert_eq!(outcome("12+34=46", &["10+10=20", "10+10=20"]), Err(Refusal::Repeated));
    }

    #[test]
    fn swapped_operands_win_and_settle_into_the_answer_even_in_hard_mode() {
        for (answer, guesses) in
            [("12+34=46", ["12+35=47", "34+12=46"]), ("7*12=84", ["7*13=91", "12*7=84"])]
        {
            let game = Game::played(answer, &guesses, true).unwrap();
            let row = &game.rows()[1];
            assert_eq!(game.outcome(), Some(Outcome::Won { guesses: 2 }));
            assert_eq!(row.iter().map(|clue| clue.symbol).collect::<String>(), answer);
            assert_eq!(pattern(row), "G".repeat(answer.len()));
        }
    }

    #[test]
    fn hard_mode_is_fixed_at_the_first_guess_and_survives_a_restart() {
        let saved = serde_json::to_string(&Game::played("12+34=46", &["40+14=54"], true).unwrap());
        let mut hard: Game = serde_json::from_str(&saved.unwrap()).unwrap();
        let lax = "13+24=37".parse().unwrap();
        assert_eq!(hard.guess(lax, false), Err(Refusal::MustUse { symbol: '4', times: 2 }));
        assert_eq!(hard.guess("10+14=24".parse().unwrap(), false), Ok(()));
        assert_eq!(hard.guesses().len(), 2);

        let mut easy = Game::played("12+34=46", &["40+14=54"], false).unwrap();
        assert_eq!(easy.guess(lax, true), Ok(()));
    }
}
