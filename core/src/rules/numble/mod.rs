//! Numble: guess the day's equation in six tries.

mod candidates;
mod challenge;
mod coach;
mod daily;

mod equation;
mod game;
mod hard_mode;
mod hints;
mod insights;
mod keys;

mod pro;
mod refusal;
mod share;
mod solver;
mod sprint;

mod tip;
mod typing;
mod variant;
mod view;

pub use challenge::BadCode;
pub(crate) use challenge::Code;
pub(crate) use coach::analyse;
pub use coach::{Analysis, Reason, Step};
pub use daily::PuzzleNumber;

pub use equation::{Equation, Shape};
pub use game::{Game, Outcome};
pub use insights::{Insights, Point, Tally};
pub(crate) use keys::plain_text;
pub use keys::symbol_for_key;
pub use refusal::Refusal;
pub(crate) use share::share_text;
pub use sprint::SPRINT_MS;
pub(crate) use sprint::Sprint;

pub use tip::Tip;
pub use typing::{Draft, Edit, Key};
pub use variant::{ROWS, Variant};
pub(crate) use view::Position;
pub use view::{BoardView, Grid, Tile};
