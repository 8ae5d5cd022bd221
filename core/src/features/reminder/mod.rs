//! Notifications: the daily reminder of the dailies that wait, and those about slow matches.
//!
//! A desktop host reports its wall clock, and is told when to remind. A phone may end the app at
//! any time, so its host is given the next fortnight to hand to the system. A page hands that
//! fortnight to its server, which sends it by Web Push.

mod messages;
mod push;
mod schedule;
mod state;

pub(crate) use messages::{Context, Input};
pub use messages::{Effect, Event, Report, TrayMenu, Trouble, View};
pub(crate) use push::Push;
pub(crate) use state::Reminder;

pub use crate::{online::push::Notification, save::reminder::Choices};
