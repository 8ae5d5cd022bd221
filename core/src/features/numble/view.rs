//! What the Numble screen shows.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::rules::{
    marks::{Clue, Mark},
    numble::{Equation, Game, Mode, Outcome, PuzzleNumber, Shape, Statistics, Tip, Variant},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` when the clock reads a date before the first puzzle.
    pub board: Option<Board>,
    pub offer: Option<Offer>,
    /// Those of the board's mode.
    pub statistics: Statistics,
    pub has_archive: bool,
    pub has_open_challenge: bool,
    /// In the past while today's puzzle waits behind an older board.
    pub next_puzzle_unix_ms: i64,
    pub help_seen: bool,
    /// Offer, with the next result, the ways to keep a streak that lives in one browser.
    pub offers_safekeeping: bool,
    #[serde(default)]
    pub sprint: Option<SprintView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Changes when another board replaces this one.
    pub serial: u32,
    pub mode: Mode,
    /// For a daily or an archive game.
    pub puzzle: Option<PuzzleNumber>,
    pub shape: Shape,
    /// As many as there are tries.
    pub rows: Vec<Vec<Tile>>,
    /// The row being typed, and in it the next tile to fill.
    pub active_row: Option<usize>,
    pub cursor: Option<usize>,
    pub keys: BTreeMap<char, Mark>,
    /// Hard mode as the first guess fixed it, or else as it is set.
    pub hard: bool,
    pub tips: Vec<Tip>,
    pub offers_hint: bool,
    pub rival: Option<Rival>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub variant: Variant,
    /// Duo's second board.
    #[serde(default)]
    pub twin: Option<Twin>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twin {
    pub rows: Vec<Vec<Tile>>,
    pub keys: BTreeMap<char, Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SprintView {
    pub operators: String,
    /// On the steady clock. `None` once the time is up.
    pub deadline_ms: Option<u64>,
    pub solved: u32,
    /// With these operators, before this sprint.
    pub best: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    pub symbol: Option<char>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Equation,
    #[serde(default)]
    pub twin: Option<Equation>,
    /// For a player who has asked to see it.
    #[serde(default)]
    pub time_ms: Option<u32>,
}

impl Ending {
    pub(super) fn of(game: &Game, outcome: Outcome) -> Self {
        Self { outcome, answer: game.answer(), twin: game.twin(), time_ms: game.time_ms }
    }

    pub fn rows(self) -> usize {
        if self.twin.is_some() { Variant::Duo } else { Variant::Classic }.rows()
    }
}

/// Another puzzle that the player may switch to, losing nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub puzzle: PuzzleNumber,
    /// If not, it is yesterday's, left unfinished.
    pub is_todays: bool,
}

/// How the sender of a challenge did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub outcome: Outcome,
    /// Empty until the player's own game is over.
    pub rows: Vec<Vec<Clue>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    pub first: NaiveDate,
    /// Each day of the month; `None` for one that is still to come.
    pub days: Vec<Option<Day>>,
    /// The months on either side, where they have puzzles.
    pub earlier: Option<NaiveDate>,
    pub later: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub puzzle: PuzzleNumber,
    pub standing: DayStatus,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DayStatus {
    Untouched,
    Begun,
    Finished(Outcome),
}

/// `None` when the clock reads a date before the first puzzle.
pub type Card = Option<DailyCard>;

/// Today's Numble, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyCard {
    pub puzzle: PuzzleNumber,
    pub guesses: usize,
    pub outcome: Option<Outcome>,
    pub streak: u32,
}
