//! What the Numble screen shows.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    features::PuzzleView,
    puzzle::Score,
    rules::numble::{BoardView, Equation, Game, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub stage: Stage,
    /// `None` on a wrong clock.
    pub game: Option<GameView>,
    pub has_archive: bool,
    pub has_open_challenge: bool,
    /// One whose time is not up, on screen or not.
    pub open_sprint: Option<SprintView>,
    /// The most that were solved with each choice of operators.
    pub sprint_records: BTreeMap<String, u32>,
    /// The variants whose rules the player has been shown.
    pub help_seen: BTreeSet<Variant>,
    /// Offer, with the next result, the ways to keep a streak that lives in one browser.
    pub offers_safekeeping: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The clock reads a date before the first puzzle.
    WrongClock,
    Puzzle(PuzzleView),
    Sprint(SprintView),
}

impl Stage {
    pub fn puzzle(&self) -> Option<&PuzzleView> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }

    pub fn sprint(&self) -> Option<&SprintView> {
        if let Self::Sprint(sprint) = self { Some(sprint) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameView {
    pub variant: Variant,
    pub board: BoardView,
    /// Hard mode as the first guess fixed it, or else as it is set.
    pub hard: bool,
    /// `None` for a game that takes no hints.
    pub has_hint: Option<bool>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SprintView {
    pub operators: String,
    pub clock: SprintClock,
    pub solved: u32,
    /// Once it is over: with these operators, before this sprint.
    pub best: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SprintClock {
    /// The deadline is on the steady clock.
    Running {
        deadline_ms: u64,
    },
    /// Until the next key.
    Paused {
        left_ms: u32,
    },
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub score: Score,
    pub rows: usize,
    pub answers: Vec<Equation>,
    /// For a player who has asked to see it.
    pub time_ms: Option<u32>,
}

impl Ending {
    pub(super) fn of(game: &Game, score: Score) -> Self {
        Self {
            score,
            rows: game.variant().rows(),
            answers: game.answers().into(),
            time_ms: game.aids.time_ms,
        }
    }
}

/// Home has the daily's status, and needs no more.
pub type Card = ();
