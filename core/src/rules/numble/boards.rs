//! The boards that a player has started.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Game, Kind, Puzzle};

/// A game, and what it was started as.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SavedBoard {
    pub kind: Kind,
    pub game: Game,
}

/// At most one board for each puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<SavedBoard>", into = "Vec<SavedBoard>")]
pub(crate) struct Boards(BTreeMap<Puzzle, SavedBoard>);

impl Boards {
    pub fn get(&self, puzzle: Puzzle) -> Option<&SavedBoard> {
        self.0.get(&puzzle)
    }

    pub fn iter(&self) -> impl Iterator<Item = &SavedBoard> {
        self.0.values()
    }

    pub fn put(&mut self, board: SavedBoard) {
        self.0.insert(board.kind.puzzle(), board);
    }

    /// The longer board wins. Boards of one length have an order too, so every device picks alike.
    pub fn keep_longer(&mut self, board: SavedBoard) {
        let length = |board: &SavedBoard| board.game.guesses().len();
        let own = self.get(board.kind.puzzle());
        if own.is_none_or(|own| (length(own), own) < (length(&board), &board)) {
            self.put(board);
        }
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&SavedBoard) -> bool) {
        self.0.retain(|_, board| keep(board));
    }
}

impl From<Vec<SavedBoard>> for Boards {
    fn from(list: Vec<SavedBoard>) -> Self {
        let mut boards = Self::default();
        list.into_iter().for_each(|board| boards.keep_longer(board));
        boards
    }
}

impl From<Boards> for Vec<SavedBoard> {
    fn from(boards: Boards) -> Self {
        boards.0.into_values().collect()
    }
}
