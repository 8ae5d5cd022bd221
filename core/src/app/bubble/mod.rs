//! Playing Number Bubble: the countdown, the clock, pausing, and what a round leaves behind.

mod attempt;
mod entry;
mod view;

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use attempt::Attempt;
pub use entry::Check;
pub(super) use entry::Entry;
pub(super) use view::glance;
pub use view::{Daily, Glance, Grid, LevelRecord, Menu, Scorecard, Stage, View};

use super::{Context, Now};
use crate::{
    bubble::{DAILY_LEVEL, Finished, Level, Loss, Status, share_text},
    save::{GameResult, Play},
};

const COUNT_FROM: u64 = 3;
const COUNT_STEP_MS: u64 = 600;
/// Fingers still tapping at the end of a round must not dismiss its scorecard.
const SCORECARD_GUARD_MS: u64 = 500;
/// The dates of spent daily grids that are remembered, against a clock that is set back.
const SPENT_DAYS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Start(Level),
    /// Play today's grid, or see its scorecard again.
    Daily,
    Tap {
        cell: usize,
    },
    Pause,
    Resume,
    Share,
    /// Back to the levels. A round given up leaves no result.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Count(u8),
    Go,
    Popped { number: u8, of: u8 },
    Reshuffled,
    Hurry { seconds_left: u32 },
    Won,
    Lost(Loss),
}

impl From<Cue> for super::Cue {
    fn from(cue: Cue) -> Self {
        Self::Bubble(cue)
    }
}

/// A round under way is not saved: one that is cut off sets no record and harms none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    #[serde(deserialize_with = "crate::dates::set")]
    spent_dailies: BTreeSet<NaiveDate>,
    last_daily: Option<Finished>,
}

#[derive(Debug, Default)]
pub(super) enum Table {
    #[default]
    Choosing,
    Counting {
        level: Level,
        daily: Option<NaiveDate>,
        count: u8,
        ends_at_ms: u64,
    },
    Playing(Box<Attempt>),
    Over {
        finished: Finished,
        best_before_ms: Option<u32>,
        guarded_until_ms: u64,
    },
}

impl Table {
    pub fn update(&mut self, event: Event, context: &mut Context) {
        if matches!(self, Self::Over { guarded_until_ms, .. } if context.now.steady_ms < *guarded_until_ms)
        {
            return;
        }
        match (event, &mut *self) {
            (Event::Start(level), Self::Choosing | Self::Over { .. }) => {
                self.count_down(level, None, context)
            }
            (Event::Daily, Self::Choosing) => self.open_daily(context),
            (Event::Tap { cell }, Self::Playing(attempt)) => {
                attempt.tap(cell, context);
                self.end_if_over(context);
            }
            (Event::Pause, _) => self.pause(context),
            (Event::Resume, Self::Playing(attempt)) => attempt.resume(context.now),
            (Event::Share, Self::Over { finished, .. }) => context.share(share_text(finished)),
            (Event::Leave, _) => *self = Self::Choosing,
            _ => {}
        }
    }

    pub fn pause(&mut self, context: &Context) {
        match self {
            Self::Counting { .. } => *self = Self::Choosing,
            Self::Playing(attempt) => attempt.pause(context.now),
            Self::Choosing | Self::Over { .. } => {}
        }
    }

    /// Takes the passing of time, before the event that tells of it.
    pub fn follow_clock(&mut self, context: &mut Context) {
        if let Self::Playing(attempt) = self {
            attempt.tick(context);
            self.end_if_over(context);
        }
    }

    /// Only a tick ends the countdown, so that no tap lands on a grid that nobody has seen.
    pub fn count(&mut self, context: &mut Context) {
        let Self::Counting { level, daily, count, ends_at_ms } = self else { return };
        match ends_at_ms.saturating_sub(context.now.steady_ms).div_ceil(COUNT_STEP_MS) as u8 {
            0 => *self = Self::Playing(Box::new(Attempt::begin(*level, *daily, context))),
            left if left < *count => {
                *count = left;
                context.cue(Cue::Count(left));
            }
            _ => {}
        }
    }

    pub fn next_tick_ms(&self, now: Now) -> Option<u64> {
        match self {
            Self::Choosing => None,
            Self::Counting { count, ends_at_ms, .. } => {
                Some(ends_at_ms - u64::from(count - 1) * COUNT_STEP_MS)
            }
            Self::Playing(attempt) => attempt.next_tick_ms(),
            Self::Over { guarded_until_ms, .. } => {
                Some(*guarded_until_ms).filter(|&until_ms| now.steady_ms < until_ms)
            }
        }
    }

    fn count_down(&mut self, level: Level, daily: Option<NaiveDate>, context: &mut Context) {
        let ends_at_ms = context.now.steady_ms + COUNT_FROM * COUNT_STEP_MS;
        *self = Self::Counting { level, daily, count: COUNT_FROM as u8, ends_at_ms };
        context.cue(Cue::Count(COUNT_FROM as u8));
        entry::ask(level, daily.is_some(), context);
    }

    fn open_daily(&mut self, context: &mut Context) {
        let (saved, today) = (&context.ledger.live.bubble, context.now.date);
        if let Some(finished) = saved.finished_daily(today).cloned() {
            context.bubble_entry = Entry::None;
            let best_before_ms = context.ledger.live.summary.bubble.best_ms(DAILY_LEVEL);
            *self = Self::Over { finished, best_before_ms, guarded_until_ms: 0 };
        } else if !saved.spent_dailies.contains(&today) {
            self.count_down(DAILY_LEVEL, Some(today), context);
        }
    }

    fn end_if_over(&mut self, context: &mut Context) {
        let Self::Playing(attempt) = self else { return };
        let cue = match attempt.round.status() {
            Status::Playing => return,
            Status::Won { .. } => Cue::Won,
            Status::Lost(loss) => Cue::Lost(loss),
        };
        context.cue(cue);
        let finished = attempt.finished();
        let best_before_ms = context.ledger.live.summary.bubble.best_ms(finished.level);
        if finished.daily.is_some() {
            context.ledger.live.bubble.last_daily = Some(finished.clone());
        }
        entry::finish(&finished, context);
        context.finish(Play::Bubble(finished.clone()));
        let guarded_until_ms = context.now.steady_ms + SCORECARD_GUARD_MS;
        *self = Self::Over { finished, best_before_ms, guarded_until_ms };
    }
}

impl Saved {
    /// Today's grid is spent here too once another device has played it.
    pub(super) fn spend_dailies_of(&mut self, results: &[GameResult], today: NaiveDate) {
        for result in results {
            if let Play::Bubble(finished) = &result.play
                && finished.daily == Some(today)
                && self.finished_daily(today).is_none()
            {
                self.spend_daily(today);
                self.last_daily = Some(finished.clone());
            }
        }
    }

    fn spend_daily(&mut self, date: NaiveDate) {
        if self.spent_dailies.len() >= SPENT_DAYS {
            self.spent_dailies.pop_first();
        }
        self.spent_dailies.insert(date);
    }

    fn finished_daily(&self, date: NaiveDate) -> Option<&Finished> {
        self.last_daily.as_ref().filter(|finished| finished.daily == Some(date))
    }
}
