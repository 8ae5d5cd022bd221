//! As many Easy equations as possible in three minutes.

use serde::{Deserialize, Serialize};

use super::{Game, Outcome, Variant, equation::Operator, variant::deal_among};
use crate::rules::Rng;

pub const SPRINT_MS: u32 = 180_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sprint {
    /// Some of `+-*/`, in that order.
    operators: String,
    earlier: Vec<Game>,
    pub current: Game,
}

fn operators_in(text: &str) -> Vec<Operator> {
    let chosen = Vec::from_iter(Operator::ALL.into_iter().filter(|it| text.contains(it.symbol())));
    if chosen.is_empty() { Operator::ALL.into() } else { chosen }
}

impl Sprint {
    /// With no operators, it takes all four.
    pub fn new(operators: &str, rng: &mut Rng) -> Self {
        let operators = operators_in(operators);
        let current = Game::new(deal_among(&operators, |it| Variant::Easy.deals(it), rng));
        Self {
            operators: operators.into_iter().map(Operator::symbol).collect(),
            earlier: Vec::new(),
            current,
        }
    }

    /// Puts a finished board behind, and deals one with another answer.
    pub fn go_on(&mut self, rng: &mut Rng) {
        let last = self.current.answer();
        let fits = |answer| Variant::Easy.deals(answer) && !last.solves(answer);
        let next = Game::new(deal_among(&operators_in(&self.operators), fits, rng));
        self.earlier.push(std::mem::replace(&mut self.current, next));
    }

    pub fn operators(&self) -> &str {
        &self.operators
    }

    pub fn solved(&self) -> u32 {
        self.earlier.iter().filter(|game| game.outcome() != Some(Outcome::Lost)).count() as u32
    }

    /// Its operators, a square for each solved, and their number.
    pub fn share_text(&self, colour_blind: bool) -> String {
        let (operators, solved) =
            (self.operators.replace('*', "×").replace('/', "÷"), self.solved());
        let squares = if colour_blind { "🟦" } else { "🟩" }.repeat(solved as usize);
        format!("Numble Sprint {operators} · {solved} ⏱ 3:00\n\n{squares}")
    }

    /// Nobody finishes more than a board a second.
    pub fn is_possible(&self) -> bool {
        let fits = |game: &Game| {
            let answer = game.answer();
            game.variant() == Variant::Classic
                && Variant::Easy.deals(answer)
                && self.operators.contains(answer.operator.symbol())
        };
        self.earlier.iter().all(|game| fits(game) && game.outcome().is_some())
            && fits(&self.current)
            && self.solved() <= SPRINT_MS / 1000
    }
}
