//! The rules of each game, as values that are legal by type.

pub mod bubble;
pub mod guessing;
pub mod lingo;
pub mod marks;
pub mod numble;
mod percent;
mod random;
mod refusal;
mod room_settings;
mod time;

pub(crate) use percent::percent;
pub(crate) use random::Rng;
pub use random::Seed;
pub use refusal::Refusal;
pub use room_settings::{MAX_OPEN_DAYS, Pace, RoomSettings, RoundTime};
pub(crate) use time::{DAY_MS, HOUR_MS, LONGEST_DAY_MS};
