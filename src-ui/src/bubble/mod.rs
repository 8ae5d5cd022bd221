//! The Number Bubble screen.

mod art;
mod card;
mod charts;
mod dialogs;
mod discard;
mod events;
mod grid;
mod menu;
mod race;
mod room;
mod round;
mod scorecard;
mod screen;
mod sounds;
mod training;
mod wording;

pub(crate) use card::Card;
pub(crate) use dialogs::Dialogs;
pub(crate) use room::RoomGrid;
pub use screen::Screen;
