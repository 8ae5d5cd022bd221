//! What a player can do, a module for each thing. None imports another.
//!
//! `review` and the private modules are what they have in common.

pub mod account;
pub mod achievements;
pub mod bubble;
pub mod hosting;
pub mod lingo;
pub mod numble;
pub mod reminder;
pub mod review;
pub mod together;
pub mod transfer;
pub mod updates;

mod challenges;
mod clock;
mod context;
mod game;
mod guessing;
mod link;
mod now;
mod puzzles;

pub(crate) use clock::Clock;
pub(crate) use context::{Context, IS_PAGE, Output};
pub(crate) use game::{DOUBLE_ENTER_MS, Game, GameContext, GameEffect, ServerInfo};
pub(crate) use link::Link;
pub use link::MAX_LINK_BYTES;
pub use now::Now;
pub use puzzles::{Next, Offer, PuzzleView, Rival};
