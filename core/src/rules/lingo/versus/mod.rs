//! A Lingo match: two players take turns on one board until one has no heart left.

mod clue_text;
mod game;
mod rating;
mod record;
mod render;
mod round;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use game::Match;
pub(crate) use rating::FIRST_RATING;
pub use rating::Profile;
pub use record::MatchRecord;
pub use terms::{Ending, MatchId, MatchKind, Move, Seat, Side, Verdict};
pub use view::{Contestant, MatchView, Phase, Rematch, RoundView, Row, Summary};
