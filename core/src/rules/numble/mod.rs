//! Numble: guess the day's equation in six tries.

mod boards;
mod candidates;
mod challenge;
mod coach;
mod daily;
mod equation;
mod game;
mod hard_mode;
mod hints;
mod insights;
mod kind;
mod practice;
mod refusal;
mod share;
mod solver;
mod statistics;
mod tip;

pub(crate) use boards::{Boards, SavedBoard};
pub use challenge::BadCode;
pub(crate) use challenge::Code;
pub(crate) use coach::analyse;
pub use coach::{Analysis, Reason, Step};
pub use daily::PuzzleNumber;
pub use equation::{Equation, Shape};
pub(crate) use game::Game;
pub use game::{Outcome, ROWS};
pub use insights::{Insights, Point, Tally};
pub use kind::Mode;
pub(crate) use kind::{Kind, Puzzle};
pub use practice::Difficulty;
pub use refusal::Refusal;
pub(crate) use share::share_text;
pub use statistics::{Dailies, Statistics};
pub use tip::Tip;
