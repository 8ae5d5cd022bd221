//! Maxi's answers. There are too many to list, so they are spelled out a tile at a time.

mod answer;
mod deal;
mod search;

pub(super) use answer::is_answer;
pub(super) use deal::{daily, deal};
pub(super) use search::search;
