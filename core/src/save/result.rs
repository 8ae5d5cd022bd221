use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    Route,
    games::{self, with_games},
};
use crate::rules::{Seed, lingo::Length};

/// A finished game. It never changes, so histories merge as sets of ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub(crate) id: Seed,
    pub(crate) unix_ms: i64,
    /// The player's own date, which `unix_ms` does not tell.
    pub(crate) date: NaiveDate,
    pub(crate) play: Play,
}

macro_rules! declare_play {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
        /// What was played.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Play {
            $($Game(games::$game::Finished),)*
            /// A run on a server, which holds its moves.
            ServedLingo { length: Length, score: u32, words_solved: u32 },
        }

        impl Play {
            pub fn game(&self) -> Route {
                match self {
                    $(Self::$Game(_) => Route::$Game,)*
                    Self::ServedLingo { .. } => Route::Lingo,
                }
            }
        }
    };
}
with_games!(declare_play);
