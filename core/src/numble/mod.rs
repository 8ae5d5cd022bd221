//! Numble: guess the day's equation in six tries.

mod boards;
mod daily;
mod equation;
mod game;
mod hard_mode;
mod refusal;
mod share;
mod statistics;

pub(crate) use boards::{Begun, Boards};
pub use daily::PuzzleNumber;
pub use equation::{Equation, Shape};
pub(crate) use game::{Game, Kind};
pub use game::{Outcome, ROWS};
pub use refusal::Refusal;
pub(crate) use share::share_text;
pub use statistics::{Dailies, Statistics};
