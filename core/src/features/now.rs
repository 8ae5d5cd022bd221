use chrono::{DateTime, NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};

/// The moment at which an event was made.
///
/// The host's calendar gives the date and its end, so that time zones and summer time have one
/// source: the one that the player's other clocks use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Now {
    pub unix_ms: i64,
    /// A clock that is never set: for durations and deadlines.
    pub steady_ms: u64,
    /// The player's local date.
    pub date: NaiveDate,
    /// When that date ends.
    pub midnight_unix_ms: i64,
    /// How far the local time is ahead of UTC.
    pub utc_offset_s: i32,
}

impl Now {
    /// The same date, a little later: for a host that stamps its reports from the last event.
    pub fn later_by(self, ms: u64) -> Self {
        Self {
            unix_ms: self.unix_ms.saturating_add_unsigned(ms),
            steady_ms: self.steady_ms.saturating_add(ms),
            ..self
        }
    }

    pub(crate) fn local(self) -> NaiveDateTime {
        let local_ms = self.unix_ms.saturating_add(i64::from(self.utc_offset_s) * 1000);
        DateTime::from_timestamp_millis(local_ms).unwrap_or_default().naive_utc()
    }

    /// When the date ends, on the steady clock.
    pub(crate) fn midnight_steady_ms(self) -> u64 {
        self.steady_ms.saturating_add_signed(self.midnight_unix_ms.saturating_sub(self.unix_ms))
    }
}
