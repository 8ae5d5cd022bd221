//! Every rule of Mikla's three games, and the form in which they are saved.
//!
//! Nothing here reads a clock, a file, a socket or entropy: all of those are passed in.

#[macro_use]
mod text_form;

pub mod app;
pub mod bubble;
mod dates;
mod dice;
pub mod lingo;
pub mod marks;
pub mod numble;
pub mod online;
pub mod save;
pub mod texts;

pub use dice::Seed;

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
