//! The app as a host sees it, in virtual time and with a disk in memory.

mod achievements;
mod bubble;
mod challenges;
mod device;
mod lingo;
mod modes;
mod numble;
mod online;
mod reminder;
mod saving;
mod sync;
mod texts;
mod transfer;
mod versus;
