//! Playing Numble.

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
pub use view::{Card, Ending, GameView, SprintClock, SprintView, Stage, View};
