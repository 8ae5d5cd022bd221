//! A group: its day, its standings, its members and its settings.

mod day;
mod export;
mod member;
mod page;
mod scoring;
mod settings;
mod standings;

pub use page::GroupPage;
