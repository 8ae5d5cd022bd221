//! Racing a ghost on its own grid: the player's best round, or a friend's from a link.

use super::{Race, attempt::Attempt, messages::Context};
use crate::{
    features::{GameEffect, Link},
    rules::bubble::{Finished, Ghost, Level, daily_seed, share_text},
    save::{Play, Route},
};

#[derive(Debug)]
pub(super) struct Rival {
    pub ghost: Ghost,
    pub is_own: bool,
}

impl Rival {
    pub fn in_link(link: &Link) -> Option<Self> {
        Some(Self { ghost: link.code.as_ref()?.parse().ok()?, is_own: false })
    }

    pub fn best(level: Level, context: &Context) -> Option<Self> {
        let best_ms = context.summary.bubble.best_ms(level)?;
        let ghost = context.history.latest_first().find_map(|(_, play)| match play {
            Play::Bubble(round) if round.level == level && round.taps.last()?.at_ms == best_ms => {
                Ghost::of(round)
            }
            _ => None,
        });
        Some(Self { ghost: ghost?, is_own: true })
    }

    /// On the steady clock.
    pub fn next_pop_ms(&self, attempt: &Attempt, context: &Context) -> Option<u64> {
        attempt.clock.reaches(self.ghost.next_pop_ms(attempt.clock.read(context.now))?)
    }

    pub fn view(&self, at_ms: u32) -> Race {
        let Self { ghost, is_own } = self;
        Race {
            level: ghost.level,
            is_own: *is_own,
            time_ms: ghost.time_ms(),
            popped: ghost.popped_by(at_ms),
        }
    }
}

/// A link would give away a daily grid that a friend may have yet to play.
pub(super) fn challenge(finished: &Finished, context: &Context) -> Option<Ghost> {
    let is_daily = [context.now.date.pred_opt(), Some(context.now.date)]
        .into_iter()
        .flatten()
        .any(|date| daily_seed(date) == finished.seed);
    Ghost::of(finished).filter(|_| !is_daily)
}

pub(super) fn copy_challenge(finished: &Finished, context: &mut Context) {
    if let Some(ghost) = challenge(finished, context) {
        let link =
            Link::write(Route::Bubble, Some(&ghost.to_string()), context.input.site.as_ref());
        context.effect(GameEffect::Copy(format!("{}\n👻 {link}", share_text(finished))));
    }
}
