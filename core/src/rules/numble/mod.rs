//! Numble: guess the day's equation in six tries.

mod answers;
mod challenge;
mod daily;
mod equation;
mod expression;
mod game;
mod keys;
mod maxi;
mod pool;
mod pro;
mod refusal;
mod short;
mod sprint;
mod syntax;
#[cfg(test)]
mod tests;
mod typing;
mod variant;
mod view;

pub use challenge::BadCode;
pub(crate) use challenge::Code;
pub use daily::PuzzleNumber;
pub use equation::{Equation, Shape};
pub use game::{Game, Outcome};
pub(crate) use keys::plain_text;
pub use keys::symbol_for_key;
pub use refusal::Refusal;
pub use sprint::SPRINT_MS;
pub(crate) use sprint::Sprint;
pub use typing::{Draft, Edit, Key};
pub use variant::{ROWS, Variant};
pub(crate) use view::Position;
pub use view::{BoardView, Grid, Tile};
