//! The Lingo screen: a Windows 95 program, always in Latvian.

mod about;
mod art;
mod board;
mod card;
mod chrome;
mod connection;
mod context;
mod controls;
mod cues;
mod events;
mod flip;
mod help;
mod later;
mod leaderboard;
mod letters;
mod lobby;
mod menu_bar;
mod menus;
mod notices;
mod pixels;
mod screen;
mod shortcuts;
mod solo;
mod sounds;
mod typing;
mod verdict;
mod versus;
mod welcome;
mod wording;

pub(crate) use card::Card;
pub(crate) use later::{Dialogs, Versus};
pub use screen::Screen;
