//! What the games share: a [`Puzzle`] says what is played and where it came from, and a [`Game`] is
//! its answer and its moves.
//!
//! Dailies, archives, challenges, statistics, rooms and groups work on these, and name no game.

mod dailies;
mod game;
pub mod lesson;
mod origin;
mod round_setup;
mod ruleset;
mod score;
mod statistics;

pub use dailies::Dailies;
pub use game::{Game, Given, Moves, WordGame};
pub use lesson::Lesson;
pub use origin::{Origin, Puzzle, Source};
pub use round_setup::{MAX_CLUE_CHARS, MAX_ROUNDS, RoundSetup};
pub use ruleset::Ruleset;
pub use score::Score;
pub use statistics::Statistics;
