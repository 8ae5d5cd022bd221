//! The equations of one row shape, and which of them a board still allows.

use super::{Equation, Game, Shape};
use crate::marks::marks;

/// What a guess shows, as a number: its marks in base 3.
pub(super) type Pattern = usize;
/// The pattern of a win, which is above that of any nine marks.
pub(super) const WIN: Pattern = 3_usize.pow(9);

/// An equation, spelt out once so that it can be marked quickly.
#[derive(Clone, Debug)]
pub(super) struct Spelt {
    pub equation: Equation,
    pub text: String,
}

impl Spelt {
    pub fn new(equation: Equation) -> Self {
        Self { equation, text: equation.to_string() }
    }

    pub fn against(&self, answer: &Self) -> Pattern {
        if self.equation.solves(answer.equation) {
            return WIN;
        }
        marks(answer.text.as_bytes(), self.text.as_bytes())
            .fold(0, |pattern, mark| pattern * 3 + mark as Pattern)
    }

    /// Keeps the answers that would have marked this guess as `answer` did.
    pub fn narrow(&self, answers: &mut Vec<Self>, answer: &Self) {
        let shown = self.against(answer);
        answers.retain(|other| self.against(other) == shown);
    }
}

pub(super) fn guesses(shape: Shape) -> Vec<Spelt> {
    Equation::all().iter().copied().filter(|e| e.shape() == shape).map(Spelt::new).collect()
}

pub(super) fn answers(shape: Shape) -> Vec<Spelt> {
    let mut answers = guesses(shape);
    answers.retain(|spelt| spelt.equation.can_be_answer());
    answers
}

/// How many answers agree with every mark on the board.
pub(super) fn answers_left(game: &Game) -> usize {
    let (mut answers, answer) = (answers(game.shape()), Spelt::new(game.answer()));
    game.guesses().iter().for_each(|&guess| Spelt::new(guess).narrow(&mut answers, &answer));
    answers.len()
}
