//! Keeps the feeds that sockets follow up to date: leaderboards, groups, rooms and slow matches.
//!
//! The relay only says which [`Topic`] has changed. A broadcaster reads that once, however many follow
//! it, and sends each of them their own view of it if that differs from the last.

mod broadcaster;
mod handle;
mod topic;

pub use broadcaster::Broadcaster;
pub use handle::{Feeds, Following, channel};
pub use topic::Topic;
