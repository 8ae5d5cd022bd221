//! A round's entry for the leaderboard: the server deals its grid, then checks its taps.
//!
//! The countdown waits out a stall. If no seed has come even then, the round is played on a local
//! one, and its scorecard says that it was not entered.

use super::{Check, messages::Context};
use crate::{
    online::{STALL_MS, SessionEvent, wire::Request},
    rules::{
        Seed,
        bubble::{COUNTDOWN_MS, Game, Level},
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Entry {
    #[default]
    None,
    Asked {
        until_ms: u64,
    },
    Dealt(Level, Seed),
    Playing,
    /// The seed did not come in time.
    Undealt,
    Sent(Check),
}

impl Entry {
    /// A grid that can be known beforehand, the daily one or a ghost's, is not entered.
    pub fn ask(&mut self, level: Level, is_known: bool, context: &mut Context) {
        *self = Self::None;
        if !is_known && context.input.session.is_online() {
            *self = Self::Asked { until_ms: context.now.steady_ms + COUNTDOWN_MS + STALL_MS };
            context.request(Request::BubbleSeed(level));
        }
    }

    /// Whether a countdown that has ended is to wait for the seed.
    pub fn is_awaited(self, context: &Context) -> bool {
        matches!(self, Self::Asked { until_ms } if context.now.steady_ms < until_ms)
            && context.input.session.is_online()
    }

    /// The seed for a round that starts now.
    pub fn start(&mut self, level: Level, context: &mut Context) -> Seed {
        match *self {
            Self::Dealt(dealt, seed) if dealt == level => {
                *self = Self::Playing;
                seed
            }
            Self::Asked { .. } => {
                *self = Self::Undealt;
                context.rng.seed()
            }
            _ => context.rng.seed(),
        }
    }

    pub fn finish(&mut self, finished: &Game, context: &mut Context) {
        let is_record = finished.record_time_ms().is_some();
        if is_record && *self == Self::Undealt {
            *self = Self::Sent(Check::Refused);
        } else if is_record && *self == Self::Playing {
            *self = Self::Sent(Check::Waiting);
            let (seed, taps) = (finished.seed, finished.taps.clone());
            context.request(Request::BubbleFinish { seed, taps });
        }
    }

    pub fn on_session_event(&mut self, event: SessionEvent) {
        match (*self, event) {
            (Self::Asked { .. }, SessionEvent::BubbleSeed { level, seed }) => {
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
