//! The screen for playing together: groups, live rooms, hosting, and what a QR code leads to.

mod card;
mod context;
mod events;
mod forms;
mod group;
mod hosting;
mod invitation;
mod overview;
mod page;
mod parties;
mod past;
mod room;
mod screen;
mod servers;
mod squares;
mod wording;

pub(crate) use card::Card;
pub(crate) use parties::Parties;
pub(crate) use room::RoomLists;
pub(crate) use room::{Library, NewDuel};
pub use screen::Screen;
pub(crate) use servers::Hosting;
