//! The countdown, the round and its scorecard. None of it is saved.

use chrono::NaiveDate;

use super::{
    Cue, attempt::Attempt, entry::Entry, messages::Context, race::Rival, trainer::Trainer,
};
use crate::{
    features::Now,
    rules::bubble::{COUNTDOWN_MS, DAILY_LEVEL, Finished, Level, Status, daily_seed},
    save::Play,
};

const COUNT_FROM: u64 = 3;
const COUNT_STEP_MS: u64 = COUNTDOWN_MS / COUNT_FROM;
/// Fingers still tapping at the end of a round must not dismiss its scorecard.
const SCORECARD_GUARD_MS: u64 = 500;

#[derive(Debug, Default)]
pub(crate) struct Bubble {
    pub(super) phase: Phase,
    pub(super) entry: Entry,
    /// The ghost that is raced, or on the menu the one that a link offers.
    pub(super) rival: Option<Rival>,
}

#[derive(Debug, Default)]
pub(super) enum Phase {
    #[default]
    Choosing,
    Counting {
        level: Level,
        daily: Option<NaiveDate>,
        count: u8,
        ends_at_ms: u64,
    },
    Playing(Box<Attempt>),
    Training(Box<Trainer>),
    Over {
        finished: Finished,
        best_before_ms: Option<u32>,
        guarded_until_ms: u64,
    },
}

impl Phase {
    /// A new scorecard ignores its buttons for a moment.
    pub fn is_guarded(&self, now: Now) -> bool {
        matches!(self, Self::Over { guarded_until_ms, .. } if now.steady_ms < *guarded_until_ms)
    }

    pub fn next_tick_ms(&self, now: Now) -> Option<u64> {
        match self {
            Self::Choosing | Self::Training(_) => None,
            Self::Counting { count, ends_at_ms, .. } => {
                Some(ends_at_ms - u64::from(count - 1) * COUNT_STEP_MS)
            }
            Self::Playing(attempt) => attempt.next_tick_ms(),
            Self::Over { guarded_until_ms, .. } => {
                Some(*guarded_until_ms).filter(|&until_ms| now.steady_ms < until_ms)
            }
        }
    }
}

impl Bubble {
    pub(super) fn start_countdown(
        &mut self,
        level: Level,
        daily: Option<NaiveDate>,
        context: &mut Context,
    ) {
        let ends_at_ms = context.now.steady_ms + COUNTDOWN_MS;
        self.phase = Phase::Counting { level, daily, count: COUNT_FROM as u8, ends_at_ms };
        context.cue(Cue::Count(COUNT_FROM as u8));
        self.entry.ask(level, daily.is_some() || self.rival.is_some(), context);
    }

    /// Only a tick ends the countdown, so that no tap lands on a grid that nobody has seen.
    pub(super) fn count_down(&mut self, context: &mut Context) {
        let Phase::Counting { level, daily, count, ends_at_ms } = &mut self.phase else { return };
        match ends_at_ms.saturating_sub(context.now.steady_ms).div_ceil(COUNT_STEP_MS) as u8 {
            0 => {
                let known =
                    daily.map(daily_seed).or(self.rival.as_ref().map(|rival| rival.ghost.seed));
                let seed = known.unwrap_or_else(|| self.entry.start(*level, context));
                self.phase =
                    Phase::Playing(Box::new(Attempt::begin(*level, seed, *daily, context)));
            }
            left if left < *count => {
                *count = left;
                context.cue(Cue::Count(left));
            }
            _ => {}
        }
    }

    pub(super) fn race(&mut self, best_of: Option<Level>, context: &mut Context) {
        if let Some(level) = best_of {
            self.rival = Rival::best(level, context);
        }
        match &self.rival {
            Some(rival) => self.start_countdown(rival.ghost.level, None, context),
            None => context.cue(Cue::NoGhost),
        }
    }

    pub(super) fn leave(&mut self) {
        (self.phase, self.rival) = Default::default();
    }

    pub(super) fn open_daily(&mut self, context: &mut Context) {
        let (saved, today) = (&context.saved, context.now.date);
        if let Some(finished) = saved.finished_daily(today).cloned() {
            self.entry = Entry::None;
            let best_before_ms = context.summary.bubble.best_ms(DAILY_LEVEL);
            self.phase = Phase::Over { finished, best_before_ms, guarded_until_ms: 0 };
        } else if !saved.spent_dailies.contains(&today) {
            self.start_countdown(DAILY_LEVEL, Some(today), context);
        }
    }

    pub(super) fn end_if_over(&mut self, context: &mut Context) {
        let Phase::Playing(attempt) = &mut self.phase else { return };
        let cue = match attempt.round.status() {
            Status::Playing => return,
            Status::Won { .. } => Cue::Won,
            Status::Lost(loss) => Cue::Lost(loss),
        };
        context.cue(cue);
        let finished = attempt.finished();
        let best_before_ms = context.summary.bubble.best_ms(finished.level);
        if finished.daily.is_some() {
            context.saved.last_daily = Some(finished.clone());
        }
        self.entry.finish(&finished, context);
        context.finish(match &self.rival {
            Some(rival) => Play::Race { round: finished.clone(), ghost_ms: rival.ghost.time_ms() },
            None => Play::Bubble(finished.clone()),
        });
        let guarded_until_ms = context.now.steady_ms + SCORECARD_GUARD_MS;
        self.phase = Phase::Over { finished, best_before_ms, guarded_until_ms };
    }
}
