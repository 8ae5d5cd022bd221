//! As many Easy equations as possible in three minutes.

use std::mem::replace;

use serde::{Deserialize, Serialize};

use super::{Equation, Game, Outcome, Refusal, Variant, short::Operator};
use crate::rules::{Rng, Seed};

pub const SPRINT_MS: u32 = 180_000;
/// Nobody finishes more than a board a second.
const MOST_BOARDS: usize = SPRINT_MS as usize / 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sprint {
    /// Some of `+-*/`, in that order.
    operators: String,
    earlier: Vec<Game>,
    pub current: Game,
    /// A round of a room sets no record.
    #[serde(default, rename = "room", skip_serializing_if = "std::ops::Not::not")]
    pub is_in_room: bool,
}

fn operators_in(text: &str) -> Vec<Operator> {
    let chosen = Vec::from_iter(Operator::ALL.into_iter().filter(|it| text.contains(it.symbol())));
    if chosen.is_empty() { Operator::ALL.into() } else { chosen }
}

fn deal_after(last: Option<Equation>, operators: &str, rng: &mut Rng) -> Equation {
    loop {
        let answer = Variant::Easy.deal_among(&operators_in(operators), rng);
        if last.is_none_or(|last| !last.solves(answer)) {
            return answer;
        }
    }
}

impl Sprint {
    /// With no operators, it takes all four.
    pub fn new(operators: &str, rng: &mut Rng) -> Self {
        Self::beginning_with(deal_after(None, operators, rng), operators)
    }

    fn beginning_with(answer: Equation, operators: &str) -> Self {
        Self {
            operators: operators_in(operators).into_iter().map(Operator::symbol).collect(),
            earlier: Vec::new(),
            current: Game::new(answer),
            is_in_room: false,
        }
    }

    /// Puts a finished board behind, and deals one with another answer.
    pub fn go_on(&mut self, rng: &mut Rng) {
        self.go_on_to(deal_after(Some(self.current.answer()), &self.operators, rng));
    }

    fn go_on_to(&mut self, answer: Equation) {
        self.earlier.push(replace(&mut self.current, Game::new(answer)));
    }

    /// The answers of a room's sprint, which are the same for all its players.
    pub fn dealt_by(seed: Seed) -> impl Iterator<Item = Equation> {
        let (mut rng, mut last) = (Rng::new("sprint", seed), None);
        (0..=MOST_BOARDS).map(move |_| *last.insert(deal_after(last, "", &mut rng)))
    }

    /// A room's sprint after these moves.
    pub fn replay(
        mut answers: impl Iterator<Item = Equation>,
        moves: &[String],
    ) -> Result<Self, Refusal> {
        let mut next = || answers.next().ok_or(Refusal::GameOver);
        let mut sprint = Self { is_in_room: true, ..Self::beginning_with(next()?, "") };
        for text in moves {
            sprint.current.play(text, false)?;
            if sprint.current.outcome().is_some() {
                sprint.go_on_to(next()?);
            }
        }
        Ok(sprint)
    }

    pub fn operators(&self) -> &str {
        &self.operators
    }

    /// The boards that are over.
    pub fn earlier(&self) -> &[Game] {
        &self.earlier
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

    pub fn is_possible(&self) -> bool {
        let fits = |game: &Game| {
            let answer = game.answer();
            game.variant() == Variant::Classic
                && Variant::Easy.deals(answer)
                && answer.operators().all(|operator| self.operators.contains(operator))
        };
        self.earlier.iter().all(|game| fits(game) && game.outcome().is_some())
            && fits(&self.current)
            && self.solved() as usize <= MOST_BOARDS
    }
}
