//! Home: a card for each game, in that game's own look.

mod achievements;
mod screen;
mod today;

pub use screen::{Home, HomeDialogs};
