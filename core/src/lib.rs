//! Every rule of Mikla's games, and the form in which they are saved.
//!
//! Nothing here reads a clock, a file, a socket or entropy: all of those are passed in.
//!
//! Imports run one way: `app`, `features`, `online`, `save`, `puzzle`, `rules`. The features are public under
//! [`app`], and the rules here at the root.

#[macro_use]
mod text_form;

pub mod app;
mod features;
pub mod online;
pub mod puzzle;
mod rules;
pub mod save;
pub mod texts;

pub use rules::{Seed, bubble, guessing, lingo, marks, numble};

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Default::default()
    }
}
