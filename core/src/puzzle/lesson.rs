//! A named list of puzzles for a room, with its settings.

use serde::{Deserialize, Serialize};

use super::{MAX_ROUNDS, RoundSetup};
use crate::rules::Rng;

pub const MAX_LESSONS: usize = 500;
pub const MAX_LESSON_PUZZLES: usize = 200;
/// That of a room's title.
pub const MAX_LESSON_NAME_CHARS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub name: String,
    pub puzzles: Vec<RoundSetup>,
    /// How many of them a game draws at random. With none, it has them all, in order.
    #[serde(default)]
    pub draw: Option<u32>,
}

impl Lesson {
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
