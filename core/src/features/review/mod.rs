//! Looking back at games of guessed rows: the archive, the coach and trends.

mod calendar;
mod job;

pub(crate) use calendar::month;
pub use calendar::{Day, DayStatus, Month};
pub use job::Review;
pub(crate) use job::{InsightsJob, Job};
