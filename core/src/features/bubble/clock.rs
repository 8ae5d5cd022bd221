//! The time spent on a grid, which stands during a pause.

use crate::features::Now;

#[derive(Clone, Copy, Debug)]
pub(super) enum Clock {
    /// `zero_ms` is when it would have read 0 had it never stopped.
    Running {
        zero_ms: u64,
    },
    Stopped {
        at_ms: u32,
    },
}

impl Clock {
    pub fn start(now: Now) -> Self {
        Self::Running { zero_ms: now.steady_ms }
    }

    pub fn read(self, now: Now) -> u32 {
        match self {
            Self::Running { zero_ms } => {
                now.steady_ms.saturating_sub(zero_ms).try_into().unwrap_or(u32::MAX)
            }
            Self::Stopped { at_ms } => at_ms,
        }
    }

    pub fn stop(&mut self, now: Now) {
        *self = Self::Stopped { at_ms: self.read(now) };
    }

    pub fn resume(&mut self, now: Now) {
        *self = Self::Running { zero_ms: now.steady_ms.saturating_sub(self.read(now).into()) };
    }

    /// On the steady clock, when it reads `at_ms`. `None` while it stands.
    pub fn reaches(self, at_ms: u32) -> Option<u64> {
        if let Self::Running { zero_ms } = self { Some(zero_ms + u64::from(at_ms)) } else { None }
    }
}
