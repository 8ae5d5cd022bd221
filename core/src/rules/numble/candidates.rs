//! The equations of one row shape, and which of them a board still allows.

use super::{Equation, Game, Shape, Variant, pro};
use crate::rules::marks::{mark_each, pack};

const SYMBOLS: &str = "0123456789+-*/=";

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
    /// How many symbols are packed.
    length: usize,
    /// The same for all of its orders, each of which wins.
    puzzle: u64,
}

impl Candidate {
    pub fn new(equation: Equation) -> Self {
        Self::of(equation, Variant::Classic)
    }

    pub fn of(equation: Equation, variant: Variant) -> Self {
        // Where the `=` is given it is always correct, so patterns leave it out.
        let symbols = &SYMBOLS[..SYMBOLS.len() - usize::from(!variant.has_pro_equations())];
        let packed = |text: &str| pack(text.chars().filter_map(|symbol| symbols.find(symbol)));
        let (text, first) = (equation.to_string(), equation.first_order());
        let (own, length) =
            (packed(&text), if variant.has_pro_equations() { pro::TILES } else { text.len() - 1 });
        let puzzle = if first == equation { own } else { packed(&first.to_string()) };
        Self { equation, packed: own, length, puzzle, text }
    }

    #[inline]
    pub fn against(&self, answer: &Self) -> Pattern {
        if self.is_order_of(answer) {
            return WIN;
        }
        let mut pattern = 0;
        mark_each(answer.packed, self.packed, self.length, |mark| {
            pattern = pattern * 3 + mark as Pattern
        });
        pattern
    }

    #[inline]
    pub fn is_order_of(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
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

/// Pro has too many guesses to try, so it is given only those that can be an answer.
pub(super) fn guesses_in(game: &Game) -> Vec<Candidate> {
    let variant = game.variant();
    if !variant.has_pro_equations() {
        return guesses(game.answer().shape());
    }
    let fitting =
        Equation::pro_answers().iter().filter(|&&guess| variant.fits(guess, game.answer()));
    fitting.map(|&guess| Candidate::of(guess, variant)).collect()
}

/// An equation is next to its other orders.
pub(super) fn answers(guesses: &[Candidate], variant: Variant) -> Vec<Candidate> {
    let mut answers =
        Vec::from_iter(guesses.iter().filter(|it| variant.can_have(it.equation)).cloned());
    answers.sort_by_cached_key(|candidate| candidate.equation.first_order());
    answers
}

/// How many different puzzles there are among [`answers`]: a sum and its swap are one.
pub(super) fn count(answers: &[Candidate]) -> u32 {
    answers.chunk_by(Candidate::is_order_of).count() as u32
}

/// How many puzzles agree with every mark on the board, and with every hint.
pub(super) fn answers_left(game: &Game) -> u32 {
    let variant = game.variant();
    let (mut answers, answer) =
        (answers(&guesses_in(game), variant), Candidate::of(game.answer(), variant));
    game.guesses()
        .iter()
        .for_each(|&guess| Candidate::of(guess, variant).narrow(&mut answers, &answer));
    answers.retain(|answer| game.hints.iter().all(|hint| hint.tip.allows(&answer.text)));
    count(&answers)
}
