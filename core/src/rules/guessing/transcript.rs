use super::{Hint, Knowledge};
use crate::rules::marks::{Clue, is_solved};

/// Among guesses as text.
pub(crate) const GIVE_UP: &str = "give_up";

/// What a game keeps beside its moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Aids {
    /// The first guess fixes it.
    pub hard: bool,
    pub hints: Vec<Hint>,
    /// Kept only for a player who has asked to see it.
    pub time_ms: Option<u32>,
}

impl Aids {
    /// Adds the time that a guess took. A game has a time only if it was kept from the first guess on.
    pub fn add_time(&mut self, is_first_guess: bool, spent_ms: Option<u32>) {
        let before_ms = if is_first_guess { Some(0) } else { self.time_ms };
        self.time_ms = before_ms.zip(spent_ms).map(|(before, spent)| before.saturating_add(spent));
    }
}

/// A game as its player has seen it, with its answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transcript {
    pub answers: Vec<String>,
    pub guesses: Vec<String>,
    /// The marked rows for each answer, up to the one that solves it.
    pub boards: Vec<Vec<Vec<Clue>>>,
    /// The tiles that were known before any guess.
    pub given: Vec<Option<char>>,
    pub tries: usize,
    pub aids: Aids,
}

impl Transcript {
    pub fn is_won(&self) -> bool {
        self.unsolved(self.guesses.len()).next().is_none()
    }

    /// The boards that the first `rows` guesses left open.
    pub(super) fn unsolved(&self, rows: usize) -> impl Iterator<Item = usize> {
        let is_open = move |board: &usize| !self.rows(*board, rows).iter().any(|it| is_solved(it));
        (0..self.boards.len()).filter(is_open)
    }

    pub(super) fn rows(&self, board: usize, rows: usize) -> &[Vec<Clue>] {
        let all = &self.boards[board];
        &all[..rows.min(all.len())]
    }

    /// What the first `rows` guesses tell of a board.
    pub(super) fn knowledge(&self, board: usize, rows: usize) -> Knowledge {
        Knowledge::of(&self.given, self.rows(board, rows))
    }
}
