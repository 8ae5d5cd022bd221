//! The screen for playing together: groups, live rooms, hosting, and what a QR code leads to.

mod card;
mod events;
mod forms;
mod group;
mod hosting;
mod invitation;
mod overview;
mod page;
mod room;
mod screen;
mod servers;
mod squares;
mod wording;

pub(crate) use card::Card;
pub use screen::Screen;
