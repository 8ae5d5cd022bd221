//! The equations of one row shape, and which of them a board still allows.

use super::{Equation, Game, Shape};
use crate::rules::marks::{mark_each, pack};

/// The `=` is always correct, so patterns leave it out.
const SYMBOLS: &str = "0123456789+-*/";

/// What a guess shows, as a number: its marks in base 3.
pub(super) type Pattern = usize;
/// The pattern of a win, which is above that of any eight marks.
pub(super) const WIN: Pattern = 3_usize.pow(8);

/// An equation, packed once so that it can be marked quickly.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub equation: Equation,
    pub text: String,
    packed: u64,
    /// The other order, which wins too.
    swapped: u64,
}

impl Candidate {
    pub fn new(equation: Equation) -> Self {
        let packed = |text: &str| pack(text.chars().filter_map(|symbol| SYMBOLS.find(symbol)));
        let (text, other) = (equation.to_string(), equation.swapped());
        let own = packed(&text);
        let swapped = if other == equation { own } else { packed(&other.to_string()) };
        Self { equation, packed: own, swapped, text }
    }

    #[inline]
    pub fn against(&self, answer: &Self) -> Pattern {
        if self.packed == answer.packed || self.is_swap_of(answer) {
            return WIN;
        }
        let mut pattern = 0;
        mark_each(answer.packed, self.packed, self.text.len() - 1, |mark| {
            pattern = pattern * 3 + mark as Pattern
        });
        pattern
    }

    #[inline]
    pub fn is_swap_of(&self, other: &Self) -> bool {
        self.swapped == other.packed
    }

    /// Keeps the answers that would have marked this guess as `answer` did.
    pub fn narrow(&self, answers: &mut Vec<Self>, answer: &Self) {
        let shown = self.against(answer);
        answers.retain(|other| self.against(other) == shown);
    }
}

pub(super) fn guesses(shape: Shape) -> Vec<Candidate> {
    Equation::all().iter().copied().filter(|e| e.shape() == shape).map(Candidate::new).collect()
}

/// An equation is next to its swap.
pub(super) fn answers(guesses: &[Candidate]) -> Vec<Candidate> {
    let mut answers: Vec<_> =
        guesses.iter().filter(|candidate| candidate.equation.can_be_answer()).cloned().collect();
    answers.sort_by_cached_key(|candidate| candidate.equation.min(candidate.equation.swapped()));
    answers
}

/// How many different puzzles there are among [`answers`]: a sum and its swap are one.
pub(super) fn count(answers: &[Candidate]) -> u32 {
    answers.chunk_by(Candidate::is_swap_of).count() as u32
}

/// How many puzzles agree with every mark on the board, and with every hint.
pub(super) fn answers_left(game: &Game) -> u32 {
    let (mut answers, answer) = (answers(&guesses(game.shape())), Candidate::new(game.answer()));
    game.guesses().iter().for_each(|&guess| Candidate::new(guess).narrow(&mut answers, &answer));
    answers.retain(|answer| game.hints.iter().all(|hint| hint.tip.allows(&answer.text)));
    count(&answers)
}
