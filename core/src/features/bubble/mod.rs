//! Playing Number Bubble.

mod attempt;
mod entry;
mod game;
mod messages;
mod render;
mod state;
mod view;

pub use messages::{Cue, Event};
pub(crate) use state::Bubble;
pub use view::{Card, Check, Daily, Grid, LevelRecord, Menu, Scorecard, Stage, View};

pub use crate::deprecated::bubble::*;
