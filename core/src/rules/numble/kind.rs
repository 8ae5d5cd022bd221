//! The kinds of game. Each has its own board and its own statistics.

use serde::{Deserialize, Serialize};

use super::{Code, Difficulty, Game, PuzzleNumber};
use crate::rules::Seed;

/// What a game counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Daily(PuzzleNumber),
    /// SavedBoard or finished too late for the streak.
    Archive(PuzzleNumber),
    Practice {
        difficulty: Difficulty,
        id: Seed,
    },
    Challenge(Code),
}

/// What can be played only once, on however many devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Puzzle {
    Numbered(PuzzleNumber),
    Practice(Seed),
    Challenge(Code),
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Daily,
    Archive,
    Practice(Difficulty),
    Challenge,
}

impl Kind {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Daily(number) | Self::Archive(number) => Puzzle::Numbered(number),
            Self::Practice { id, .. } => Puzzle::Practice(id),
            Self::Challenge(code) => Puzzle::Challenge(code),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Daily(_) => Mode::Daily,
            Self::Archive(_) => Mode::Archive,
            Self::Practice { difficulty, .. } => Mode::Practice(difficulty),
            Self::Challenge(_) => Mode::Challenge,
        }
    }

    pub fn number(self) -> Option<PuzzleNumber> {
        match self.puzzle() {
            Puzzle::Numbered(number) => Some(number),
            _ => None,
        }
    }

    /// The board before any guess. Practice has none: its answer is dealt, and kept with its board.
    pub fn blank_game(self) -> Option<Game> {
        match self {
            Self::Daily(number) | Self::Archive(number) => Some(Game::new(number.answer())),
            Self::Practice { .. } => None,
            Self::Challenge(code) => Some(Game::new(code.game().ok()?.answer())),
        }
    }

    /// Whether `game` has an answer that this kind can have.
    pub fn fits(self, game: &Game) -> bool {
        game.answer().can_be_answer()
            && self.blank_game().is_none_or(|blank| blank.answer() == game.answer())
    }
}
