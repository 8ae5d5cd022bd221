//! Number Bubble: pop the numbers in order against the clock, past the bombs.

mod level;
mod rank;
mod round;

pub use level::Level;
pub use rank::{Rank, Score};
pub use round::{Cell, Loss, Round, Split, Status, Tap, Tapped};
