//! A round's entry for the leaderboard: the server deals its grid, then checks its taps.
//!
//! A round never waits for the server. If no seed has come by the end of the countdown, it is
//! played on a local one and not entered.

use super::{Check, messages::Context};
use crate::{
    online::{SessionEvent, wire::Request},
    rules::{
        Seed,
        bubble::{Game, Level},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Entry {
    #[default]
    None,
    Dealt(Level, Seed),
    Playing,
    Sent(Check),
}

impl Entry {
    /// A grid that can be known beforehand, the daily one or a ghost's, is not entered.
    pub fn ask(&mut self, level: Level, is_known: bool, context: &mut Context) {
        *self = Self::None;
        if !is_known {
            context.request(Request::BubbleSeed(level));
        }
    }

    /// The seed for a round that starts now.
    pub fn start(&mut self, level: Level, context: &mut Context) -> Seed {
        match *self {
            Self::Dealt(dealt, seed) if dealt == level => {
                *self = Self::Playing;
                context.request(Request::BubbleStart(seed));
                seed
            }
            _ => context.rng.seed(),
        }
    }

    pub fn finish(&mut self, finished: &Game, context: &mut Context) {
        if *self == Self::Playing && finished.record_time_ms().is_some() {
            *self = Self::Sent(Check::Waiting);
            let (seed, taps) = (finished.seed, finished.taps.clone());
            context.request(Request::BubbleFinish { seed, taps });
        }
    }

    pub fn on_session_event(&mut self, event: SessionEvent) {
        match (*self, event) {
            (Self::None, SessionEvent::BubbleSeed { level, seed }) => {
                *self = Self::Dealt(level, seed)
            }
            (Self::Sent(Check::Waiting), SessionEvent::BubbleChecked(outcome)) => {
                *self = Self::Sent(if outcome.is_ok() { Check::Counted } else { Check::Refused });
            }
            _ => {}
        }
    }

    pub fn check(self) -> Option<Check> {
        if let Self::Sent(check) = self { Some(check) } else { None }
    }
}
