//! The Numble screen.

mod archive;
mod board;
mod card;
mod challenge;
mod coach;
mod context;
mod dialogs;
mod help;
mod insights;
mod keypad;
mod modes;
mod result;
mod safekeeping;
mod screen;
mod sounds;
mod statistics;
mod status;
mod wording;

pub(crate) use card::Card;
pub(crate) use dialogs::Dialogs;
pub use screen::Screen;
