//! A round's entry for the leaderboard: the server deals its grid, then checks its taps.
//!
//! A round never waits for the server. If no seed has come by the end of the countdown, it is
//! played on a local one and not entered.

use serde::{Deserialize, Serialize};

use super::Context;
use crate::{
    bubble::{Finished, Level},
    dice::Seed,
    online::{Happening, Intent},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::app) enum Entry {
    #[default]
    None,
    Dealt(Level, Seed),
    Playing,
    Sent(Check),
}

/// What the server makes of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Check {
    Waiting,
    Counted,
    Refused,
}

impl Entry {
    pub fn follow(&mut self, happening: &Happening) {
        match (*self, happening) {
            (Self::None, &Happening::BubbleSeed { level, seed }) => {
                *self = Self::Dealt(level, seed)
            }
            (Self::Sent(Check::Waiting), Happening::BubbleChecked(outcome)) => {
                *self = Self::Sent(if outcome.is_ok() { Check::Counted } else { Check::Refused });
            }
            _ => {}
        }
    }

    pub fn check(self) -> Option<Check> {
        if let Self::Sent(check) = self { Some(check) } else { None }
    }
}

/// Everyone can know the daily grid beforehand, so it is not entered.
pub(super) fn ask(level: Level, is_daily: bool, context: &mut Context) {
    context.bubble_entry = Entry::None;
    if !is_daily {
        context.intend(Intent::BubbleSeed(level));
    }
}

/// The seed for a round that starts now.
pub(super) fn start(level: Level, context: &mut Context) -> Seed {
    match context.bubble_entry {
        Entry::Dealt(dealt, seed) if dealt == level => {
            context.bubble_entry = Entry::Playing;
            context.intend(Intent::BubbleStart(seed));
            seed
        }
        _ => context.dice.seed(),
    }
}

pub(super) fn finish(finished: &Finished, context: &mut Context) {
    if context.bubble_entry == Entry::Playing && finished.record_time_ms().is_some() {
        context.bubble_entry = Entry::Sent(Check::Waiting);
        context.intend(Intent::BubbleFinish { seed: finished.seed, taps: finished.taps.clone() });
    }
}
