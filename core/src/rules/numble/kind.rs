//! The kinds of game. Each has its own board and its own statistics.

use serde::{Deserialize, Serialize};

use super::{Code, Difficulty, Game, PuzzleNumber, Variant};
use crate::rules::Seed;

/// What a game counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Kind {
    Daily(PuzzleNumber),
    /// Begun or finished too late for the streak.
    Archive(PuzzleNumber),
    Practice {
        difficulty: Difficulty,
        id: Seed,
    },
    Challenge(Code),
    Pro(PuzzleNumber),
    ProArchive(PuzzleNumber),
    Duo(Seed),
    Target(Seed),
}

/// What can be played only once, on however many devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Puzzle {
    Numbered(PuzzleNumber),
    Dealt(Seed),
    Challenge(Code),
    Pro(PuzzleNumber),
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Daily,
    Archive,
    Practice(Difficulty),
    Challenge,
    Pro,
    ProArchive,
    Duo,
    Target,
    Sprint,
}

impl Kind {
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Daily(number) | Self::Archive(number) => Puzzle::Numbered(number),
            Self::Pro(number) | Self::ProArchive(number) => Puzzle::Pro(number),
            Self::Practice { id, .. } | Self::Duo(id) | Self::Target(id) => Puzzle::Dealt(id),
            Self::Challenge(code) => Puzzle::Challenge(code),
        }
    }

    pub fn mode(self) -> Mode {
        match self {
            Self::Daily(_) => Mode::Daily,
            Self::Archive(_) => Mode::Archive,
            Self::Practice { difficulty, .. } => Mode::Practice(difficulty),
            Self::Challenge(_) => Mode::Challenge,
            Self::Pro(_) => Mode::Pro,
            Self::ProArchive(_) => Mode::ProArchive,
            Self::Duo(_) => Mode::Duo,
            Self::Target(_) => Mode::Target,
        }
    }

    pub fn number(self) -> Option<PuzzleNumber> {
        match self.puzzle() {
            Puzzle::Numbered(number) | Puzzle::Pro(number) => Some(number),
            _ => None,
        }
    }

    /// What a daily counts as when it is played on a later day.
    pub fn on(self, today: PuzzleNumber) -> Self {
        match self {
            Self::Daily(number) if !number.is_daily_on(today) => Self::Archive(number),
            Self::Pro(number) if !number.is_daily_on(today) => Self::ProArchive(number),
            _ => self,
        }
    }

    /// The board before any guess. One that is dealt has none: its answer is kept with its board.
    pub fn blank_game(self) -> Option<Game> {
        match self {
            Self::Daily(number) | Self::Archive(number) => Some(Game::new(number.answer())),
            Self::Pro(number) | Self::ProArchive(number) => {
                Some(Game::of(Variant::Pro, number.pro_answer(), None))
            }
            Self::Practice { .. } | Self::Duo(_) | Self::Target(_) => None,
            Self::Challenge(code) => Some(code.game().ok()?.blank()),
        }
    }

    /// Whether `game` has the rules and the answers that this kind can have.
    pub fn fits(self, game: &Game) -> bool {
        game.is_possible()
            && match self {
                Self::Practice { .. } => game.variant() == Variant::Classic,
                Self::Duo(_) => game.variant() == Variant::Duo,
                Self::Target(_) => game.variant() == Variant::Target,
                _ => self.blank_game() == Some(game.blank()),
            }
    }
}
