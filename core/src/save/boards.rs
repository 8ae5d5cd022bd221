//! The boards that a player has begun.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    puzzle::{Game, Origin, Puzzle},
    rules::numble::PuzzleNumber,
};

/// The puzzle that a game has on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shown {
    pub puzzle: Puzzle,
    /// The day on which it was last opened or played. `None` if that is not known.
    pub day: Option<PuzzleNumber>,
}

/// The player's game of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub puzzle: Puzzle,
    pub game: Game,
    /// The finished game of the friend who sent it.
    pub rival: Option<Game>,
    /// The player made the puzzle up, and so never plays it.
    pub is_own: bool,
}

impl Board {
    pub fn new(puzzle: Puzzle, game: Game) -> Self {
        Self { puzzle, game, rival: None, is_own: false }
    }

    /// `sent` is the game in a challenge's code, and `game` the player's own.
    pub fn challenge(sent: Game, game: Game) -> Self {
        let puzzle = Puzzle::challenge(&sent);
        Self { rival: sent.score().map(|_| sent), ..Self::new(puzzle, game) }
    }

    pub fn is_open(&self) -> bool {
        !self.is_own && self.game.score().is_none()
    }

    pub fn guesses(&self) -> usize {
        self.game.moves().guesses.len()
    }

    /// Whether another device can go on with it. A grid's clock stays on its own device.
    pub fn travels(&self) -> bool {
        let is_begun = self.guesses() > 0 || matches!(self.puzzle.origin, Origin::Daily(_));
        is_begun && !matches!(self.game, Game::Bubble(_)) && self.is_open()
    }
}

/// Every board that is begun and unfinished, and the last of each category that was finished.
///
/// A daily is begun once it is here, even with no guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Boards(BTreeMap<Puzzle, Board>);

impl Boards {
    pub fn get(&self, puzzle: Puzzle) -> Option<&Board> {
        self.0.get(&puzzle.on_time())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Board> {
        self.0.values()
    }

    /// A board that is not open replaces the last such of its category.
    pub fn put(&mut self, board: Board) {
        if !board.is_open() {
            self.retain(|other| {
                other.puzzle.category() != board.puzzle.category() || other.is_open()
            });
        }
        self.0.insert(board.puzzle.on_time(), board);
    }

    /// The longer board wins, and is a daily if either was. Boards of one length have an order too,
    /// so every device picks alike.
    pub fn keep_longer(&mut self, other: Board) {
        let kept = self.0.entry(other.puzzle.on_time()).or_insert_with(|| other.clone());
        let puzzle = kept.puzzle.min(other.puzzle);
        if (kept.guesses(), &kept.game, &kept.rival) < (other.guesses(), &other.game, &other.rival)
        {
            *kept = other;
        }
        kept.puzzle = puzzle;
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&Board) -> bool) {
        self.0.retain(|_, board| keep(board));
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Board> {
        self.0.values_mut()
    }
}

impl Extend<Board> for Boards {
    fn extend<I: IntoIterator<Item = Board>>(&mut self, boards: I) {
        boards.into_iter().for_each(|board| self.keep_longer(board));
    }
}

impl FromIterator<Board> for Boards {
    fn from_iter<I: IntoIterator<Item = Board>>(list: I) -> Self {
        let mut boards = Self::default();
        boards.extend(list);
        boards
    }
}
