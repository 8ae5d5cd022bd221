//! Playing Numble.

mod boards;
mod calendar;
mod challenge;
mod game;
mod guess;
mod messages;
mod render;
mod share;
mod sprint;
mod state;
mod view;

pub use messages::{Cue, Event};
pub(crate) use state::Numble;
pub use view::{
    Board, Card, DailyCard, Day, DayStatus, Ending, Month, Offer, Rival, SprintView, Tile, Twin,
    View,
};

pub use crate::rules::numble::symbol_for_key;
