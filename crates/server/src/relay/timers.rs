//! When each periodic task last ran.

use crate::store::DueCursor;

/// Deadlines are rows, and are looked at this often.
pub const TICK_MS: u64 = 100;

#[derive(Clone, Copy, Default)]
pub struct Timers {
    pub tick: Every<TICK_MS>,
    pub erase: Every<1_000>,
    pub orders: Every<1_000>,
    pub pushes: Every<1_000>,
    pub pair: Every<1_000>,
    /// Measures the database and the crowd, has PostgreSQL plan afresh, and tries skipped rows again.
    pub refresh: Every<5_000>,
    pub expire: Every<60_000>,
    pub due_matches: DueCursor,
    pub due_parties: DueCursor,
}

#[derive(Clone, Copy, Default)]
pub struct Every<const MS: u64> {
    last_ms: u64,
}

impl<const MS: u64> Every<MS> {
    /// If so, the next period starts.
    pub fn is_due(&mut self, now_ms: u64) -> bool {
        let is_due = now_ms.abs_diff(self.last_ms) >= MS;
        if is_due {
            self.last_ms = now_ms;
        }
        is_due
    }

    pub fn make_due(&mut self) {
        self.last_ms = 0;
    }
}
