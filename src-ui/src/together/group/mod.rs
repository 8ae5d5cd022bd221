//! A group: its day, its week, its members and its settings.

mod day;
mod member;
mod page;
mod settings;
mod week;

pub use page::GroupPage;
