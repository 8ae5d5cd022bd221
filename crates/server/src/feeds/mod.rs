//! Keeps the feeds that sockets follow up to date: leaderboards, groups, rooms and slow matches.
//!
//! The relay only says which [`Topic`] has changed, and whose part of it. A broadcaster reads that once,
//! however many follow it, and sends each of them what differs in their own view of it.

mod broadcaster;
mod handle;
mod reading;
mod topic;

pub use broadcaster::Broadcaster;
pub use handle::{Feeds, Following, channel};
pub use topic::{Change, Topic};
