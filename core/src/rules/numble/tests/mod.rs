//! The rules in `guessing`, on equations.

mod coach;
mod hints;
mod insights;
mod share;
mod solver;
