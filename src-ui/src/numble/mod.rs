//! The Numble screen.

mod archive;
mod board;
mod card;
mod challenge;

mod context;
mod dialogs;
mod help;

mod keypad;
mod keys;
mod modes;
mod result;
mod review;
mod room;
mod safekeeping;
mod screen;
mod sounds;
mod sprint;
mod statistics;
mod status;
mod variants;
mod wording;

pub(crate) use board::ClueRow;
pub(crate) use card::Card;
pub(crate) use dialogs::Dialogs;
pub(crate) use help::Rules;
pub(crate) use room::RoomBoard;
pub use screen::Screen;
pub(crate) use wording::refusal;
