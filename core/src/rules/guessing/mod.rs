//! What every game of guessed rows has, whether its symbols are digits or letters: hard mode, hints,
//! the coach, trends and a shared result.
//!
//! A game gives its `Transcript`, and the `Pool` of answers that it can have.

mod coach;
mod habits;
mod hard_mode;
mod hints;
mod insights;
mod knowledge;
mod pool;
mod share;
mod solver;
mod tip;
mod transcript;

pub(crate) use coach::analyse;
#[cfg(all(test, not(debug_assertions)))]
pub(crate) use coach::follow;
pub use coach::{Advice, Analysis, LISTED_UP_TO, Narrowing, Reason, Step};
pub use habits::{Habit, Slip, SlipKind};
pub use hard_mode::UnusedClue;
pub(crate) use hard_mode::check_hard;
pub use insights::{Insights, Point, Tally};
pub(crate) use knowledge::Knowledge;
pub(crate) use pool::{Answers, Candidate, Left, Pool};
pub(crate) use share::share_text;
#[cfg(test)]
pub(crate) use solver::Sorter;
pub use tip::{Count, Hint, Tip};
pub(crate) use transcript::{Aids, GIVE_UP, Transcript};
