//! The time spent on a game, which stands during a pause.

use super::Now;

/// A running clock is saved this often, so a crash costs no more.
const CHECKPOINT_MS: u32 = 1_000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Clock {
    /// It read `at_ms` when the steady clock read `since_ms`.
    Running {
        at_ms: u32,
        since_ms: u64,
    },
    Stopped {
        at_ms: u32,
    },
}

impl Clock {
    pub fn start(now: Now) -> Self {
        Self::Running { at_ms: 0, since_ms: now.steady_ms }
    }

    pub fn read(self, now: Now) -> u32 {
        match self {
            Self::Running { at_ms, since_ms } => {
                let read_ms = (now.steady_ms + u64::from(at_ms)).saturating_sub(since_ms);
                read_ms.try_into().unwrap_or(u32::MAX)
            }
            Self::Stopped { at_ms } => at_ms,
        }
    }

    pub fn stop(&mut self, now: Now) {
        *self = Self::Stopped { at_ms: self.read(now) };
    }

    pub fn resume(&mut self, now: Now) {
        *self = Self::Running { at_ms: self.read(now), since_ms: now.steady_ms };
    }

    /// On the steady clock, when its reading is next to be saved. `None` while it stands.
    pub fn next_checkpoint_ms(self, now: Now) -> Option<u64> {
        self.reaches(self.read(now).checked_add(1)?.checked_next_multiple_of(CHECKPOINT_MS)?)
    }

    /// On the steady clock, when it reads `at_ms`. `None` while it stands.
    pub fn reaches(self, reading_ms: u32) -> Option<u64> {
        let Self::Running { at_ms, since_ms } = self else { return None };
        Some((since_ms + u64::from(reading_ms)).saturating_sub(at_ms.into()))
    }
}
