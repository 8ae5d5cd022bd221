//! Each game's daily. They share their days' numbers, and their rule for a streak.

use serde::{Deserialize, Serialize};

use super::Route;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyGame {
    Numble,
    Bubble,
    Lingo,
}

impl DailyGame {
    pub const ALL: [Self; 3] = [Self::Numble, Self::Bubble, Self::Lingo];

    /// The same in every language.
    pub fn name(self) -> &'static str {
        ["Numble", "Number Bubble", "Lingo"][self as usize]
    }

    pub fn route(self) -> Route {
        [Route::Numble, Route::Bubble, Route::Lingo][self as usize]
    }

    /// For a shared text.
    pub(crate) fn emoji(self) -> char {
        ['🔢', '🔵', '🔤'][self as usize]
    }
}
