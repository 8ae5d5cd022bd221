//! A named list of puzzles for a room, with its settings.

mod code;
mod equations;
mod list;
mod rows;
mod tables;
#[cfg(test)]
mod tests;

pub use code::CODE_PREFIX;
pub(crate) use equations::read as read_equation;
pub use list::{Entry, List, Problem, Read};
pub use tables::{Operator, Tables};

use serde::{Deserialize, Serialize};

use super::{MAX_ROUNDS, RoundSetup};
use crate::rules::{Rng, RoomSettings};

pub const MAX_LESSONS: usize = 500;
pub const MAX_PUZZLES: usize = 200;
/// That of a room's title.
pub const MAX_NAME_CHARS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub puzzles: Vec<RoundSetup>,
    /// How many of them a game draws at random. With none, it has them all, in order.
    #[serde(default)]
    pub draw: Option<u32>,
    #[serde(default)]
    pub settings: RoomSettings,
}

impl Lesson {
    /// With a name of one short line, and no more puzzles than a lesson may have.
    pub(crate) fn trimmed(mut self) -> Self {
        let words = self.name.split(|it: char| it.is_whitespace() || it.is_control());
        let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        self.name = String::from_iter(name.chars().take(MAX_NAME_CHARS)).trim_end().into();
        self.puzzles.truncate(MAX_PUZZLES);
        self
    }

    /// For one that comes from a link, a file or another device.
    pub(crate) fn is_possible(&self) -> bool {
        (1..=MAX_NAME_CHARS).contains(&self.name.chars().count())
            && (1..=MAX_PUZZLES).contains(&self.puzzles.len())
            && self.draw != Some(0)
            && self.puzzles.iter().all(RoundSetup::is_playable)
    }

    /// The rounds of one game. A list that is too long for one is always drawn from.
    pub(crate) fn rounds(&self, rng: &mut Rng) -> Vec<RoundSetup> {
        let mut left = self.puzzles.clone();
        if self.draw.is_none() && left.len() <= MAX_ROUNDS as usize {
            return left;
        }
        let count = self.draw.unwrap_or(MAX_ROUNDS).min(MAX_ROUNDS).min(left.len() as u32);
        (0..count).map(|_| left.swap_remove(rng.below(left.len()))).collect()
    }
}
