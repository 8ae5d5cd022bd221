//! A round as it is kept: its grid and its taps.

use serde::{Deserialize, Serialize};

use super::{Level, Round, Status, Tap};
use crate::rules::Seed;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Game {
    pub level: Level,
    pub seed: Seed,
    pub taps: Vec<Tap>,
    pub paused: bool,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// More taps may come.
    Open,
    /// If the taps did not end it, its time ran out.
    Ended,
    GivenUp,
}

impl Game {
    pub fn new(level: Level, seed: Seed) -> Self {
        Self { level, seed, taps: Vec::new(), paused: false, state: State::Open }
    }

    pub fn round(&self) -> Round {
        let mut round = Round::new(self.level, self.seed);
        self.taps.iter().for_each(|&tap| _ = round.tap(tap));
        if self.state != State::Open {
            round.tick(self.level.limit_ms());
        }
        round
    }

    /// Whether every tap counts, and a win is within a hand's reach.
    pub fn is_possible(&self) -> bool {
        let round = self.round();
        let is_too_fast =
            matches!(round.status(), Status::Won { time_ms } if time_ms < self.level.fastest_ms());
        round.taps() == self.taps && !is_too_fast
    }

    /// The time of a win that can set a record. A pause gives time to think, so it sets none.
    pub fn record_time_ms(&self) -> Option<u32> {
        match self.round().status() {
            Status::Won { time_ms } if !self.paused => Some(time_ms),
            _ => None,
        }
    }
}
