//! Which round is being played, and until when. A live room has one clock, and otherwise each seat has its own.

use serde::{Deserialize, Serialize};

use super::{MAX_OPEN_DAYS, MemberId, RoundTime, round::Round};
use crate::rules::DAY_MS;

/// A live room in which the host does nothing for this long closes.
pub(super) const IDLE_MS: u64 = DAY_MS / 2;
/// Longer than any room stays open.
pub(super) const ENDLESS_MS: u64 = (MAX_OPEN_DAYS as u64 + 2) * DAY_MS;
const ROUND_SECONDS: (u32, u32) = (10, 1_800);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    /// From 1; 0 before the first.
    pub round: u32,
    pub stage: Stage,
    pub deadline_ms: u64,
    /// As it was set when the round began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time: RoundTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub added_s: u32,
    /// When the host paused it. The deadline is put off when it goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ended_grid: Option<EndedGrid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Lobby,
    Countdown,
    Playing,
    Reveal,
    Podium,
    /// Only its report is left.
    Closed,
}

/// The latest grid to have ended. Those who had not finished it may have a win on its way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EndedGrid {
    pub round: u32,
    pub began_ms: u64,
    /// A win counts if it took less.
    pub lasted_ms: u64,
    pub unfinished: Vec<MemberId>,
}

/// Keeps a row, which is written at every move, short.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Clock {
    pub fn at(stage: Stage, deadline_ms: u64) -> Self {
        let (time, added_s, paused_ms, ended_grid) = Default::default();
        Self { round: 0, stage, deadline_ms, time, added_s, paused_ms, ended_grid }
    }

    /// That of the latest round to have begun, or else of the first.
    pub fn game<'a>(&self, rounds: &'a [Round]) -> &'a Round {
        &rounds[(self.round as usize).clamp(1, rounds.len()) - 1]
    }

    /// The round's own time, with nothing added. `None` if it has no limit.
    pub fn limit_ms(&self, game: &Round) -> Option<u64> {
        match self.time {
            RoundTime::Seconds(seconds) if game.takes_any_time() => {
                Some(1_000 * u64::from(seconds.clamp(ROUND_SECONDS.0, ROUND_SECONDS.1)))
            }
            RoundTime::Unlimited if game.takes_any_time() => None,
            _ => Some(game.limit_ms()),
        }
    }

    /// From the round's start to its deadline. `None` if it has no limit.
    pub fn length_ms(&self, game: &Round) -> Option<u64> {
        Some(self.limit_ms(game)? + 1_000 * u64::from(self.added_s))
    }

    pub fn left_ms(&self, now_ms: u64) -> u64 {
        self.deadline_ms.saturating_sub(self.paused_ms.unwrap_or(now_ms))
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Countdown | Stage::Playing)
    }

    pub fn is_between_rounds(&self) -> bool {
        matches!(self.stage, Stage::Reveal | Stage::Podium)
    }

    pub fn deadline_with(&self, lag_ms: Option<u64>) -> u64 {
        self.deadline_ms + lag_ms.filter(|_| self.stage == Stage::Playing).unwrap_or(0)
    }

    /// A grid lasts until everybody who is playing it has had its whole time, by their lags.
    pub fn due_ms(&self, lags_ms: impl Iterator<Item = Option<u64>>) -> u64 {
        match self.paused_ms {
            Some(paused_ms) => paused_ms + IDLE_MS,
            None => self.deadline_with(lags_ms.max().flatten()),
        }
    }
}
