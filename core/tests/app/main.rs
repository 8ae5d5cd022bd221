//! The app as a host sees it, in virtual time and with a disk in memory.

mod achievements;
mod bot;
mod bubble;
mod challenges;
mod connection;
mod device;
mod devices;
mod entries;
mod home;
mod identity;
mod lingo;
mod links;
mod modes;
mod months;
mod numble;
mod online;
mod parts;
mod recorded;
mod released;
mod reminder;
mod saving;
mod served;
mod sync;
mod texts;
mod transfer;
mod versus;
