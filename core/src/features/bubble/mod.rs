//! Playing Number Bubble.

mod attempt;
mod checkpoint;
mod entry;
mod game;
mod messages;
mod race;
mod render;
mod state;
mod trainer;
mod view;

pub use messages::{Cue, Event};
pub(crate) use state::Bubble;
pub use view::{
    Card, Check, Daily, Grid, LevelRecord, Menu, Race, Scorecard, Stage, Training, TrainingStage,
    View,
};
