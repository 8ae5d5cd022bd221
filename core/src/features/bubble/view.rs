//! What the Number Bubble screen shows.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Event;
use crate::{
    features::Next,
    puzzle,
    rules::bubble::{
        Cell, Drill, Face, GRIDS_IN_SESSION, Level, Loss, Rank, Score, Split, Timing, Win,
    },
    save::DailyStatus,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum View {
    Menu(Menu),
    Grid(Grid),
    Training(Training),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Training {
    pub drill: Drill,
    pub stage: TrainingStage,
    /// Those of this session that are cleared.
    pub grids: Vec<Timing>,
    /// The finished sessions of this drill, oldest first.
    pub sessions: Vec<(NaiveDate, Timing)>,
}

impl Training {
    /// As [`Grid::step_back`].
    pub fn step_back(&self) -> Option<Event> {
        match self.stage {
            TrainingStage::Setup => Some(Event::Leave),
            TrainingStage::Report if self.grids.len() == GRIDS_IN_SESSION => {
                Some(Event::Train(Some(self.drill)))
            }
            TrainingStage::Running { .. } | TrainingStage::Report => Some(Event::Pause),
            TrainingStage::Paused => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrainingStage {
    Setup,
    Running {
        faces: Vec<Option<Face>>,
        next: Face,
        errors: u32,
    },
    Paused,
    /// After each grid.
    Report,
}

/// A ghost, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub level: Level,
    /// It is the player's best round, and not a friend's.
    pub is_own: bool,
    pub score: puzzle::Score,
    pub popped: u8,
}

impl Race {
    /// By how much the player was slower, to the hundredth that is shown. `None` unless both rounds
    /// were won with no pause, which gives time to think.
    pub fn behind_ms(self, own: &Scorecard) -> Option<i64> {
        let (Ok(score), puzzle::Score::Time { ms: theirs }) = (own.outcome, self.score) else {
            return None;
        };
        (!own.was_paused).then(|| i64::from(score.time_ms / 10 * 10) - i64::from(theirs))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Menu {
    pub levels: Vec<LevelRecord>,
    /// `None` when the clock reads a date before the first daily.
    pub daily: Option<DailyStatus>,
    /// Today's grid was given up, so it has no scorecard.
    pub is_daily_spent: bool,
    pub next_daily_unix_ms: i64,
    /// A friend's round, from a link.
    pub challenge: Option<Race>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelRecord {
    pub level: Level,
    pub best: Option<Score>,
    /// Oldest first.
    pub recent: Vec<Win>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Daily {
    Todays,
    Yesterdays,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub level: Level,
    pub daily: Option<Daily>,
    /// Empty while the grid is hidden.
    pub cells: Vec<Cell>,
    pub next_number: u8,
    pub stage: Stage,
    pub race: Option<Race>,
}

impl Grid {
    /// What Back, Escape and the header's arrow do. `None` leaves Number Bubble, where a paused
    /// round then waits: only Give up ends it.
    pub fn step_back(&self) -> Option<Event> {
        match self.stage {
            Stage::Running { .. } => Some(Event::Pause),
            Stage::Paused { .. } => None,
            Stage::Countdown(_) | Stage::Over(_) => Some(Event::Leave),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Countdown(u8),
    /// The deadline is on the steady clock. `hurry` is for the last ten seconds.
    Running {
        deadline_ms: u64,
        hurry: bool,
    },
    Paused {
        left_ms: u32,
    },
    Over(Box<Scorecard>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorecard {
    pub outcome: Result<Score, Loss>,
    pub rank: Rank,
    pub left_ms: u32,
    /// One for each number popped since the last reshuffle.
    pub splits: Vec<Split>,
    pub wrong_taps: u32,
    pub was_paused: bool,
    pub is_new_best: bool,
    pub best_before_ms: Option<u32>,
    /// `None` if the round was not entered for the leaderboard.
    pub check: Option<Check>,
    /// Its buttons do nothing yet.
    pub guarded: bool,
    /// A friend can be sent the round to race.
    pub offers_challenge: bool,
    /// After the daily grid.
    pub next: Option<Next>,
}

/// What the server makes of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Waiting,
    Counted,
    Refused,
}

/// Number Bubble, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub best_rank: Option<Rank>,
    /// A round or a training session waits.
    pub is_paused: bool,
}
