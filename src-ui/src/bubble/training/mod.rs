//! Training: its setup, its grids, and its report.

mod report;
mod screen;
mod setup;
mod table;

pub use screen::Training;
