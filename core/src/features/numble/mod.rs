//! Playing Numble.

mod calendar;
mod checkpoint;
mod game;
mod guess;
mod messages;
mod render;
mod sharing;
mod sprint;
mod state;
mod view;

pub use messages::{Cue, Event};
pub(crate) use state::Numble;
pub use view::{
    Card, Day, DayStatus, Ending, GameView, Month, SprintClock, SprintView, Stage, View,
};
