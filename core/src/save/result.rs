use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{bubble, dice::Seed, lingo, numble};

/// A finished game. It never changes, so histories merge as sets of ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub(crate) id: Seed,
    pub(crate) unix_ms: i64,
    /// The player's own date, which `unix_ms` does not tell.
    #[serde(deserialize_with = "crate::dates::one")]
    pub(crate) date: NaiveDate,
    pub(crate) play: Play,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Play {
    Numble {
        kind: numble::Kind,
        game: numble::Game,
    },
    Bubble(bubble::Finished),
    Lingo(lingo::Run),
    /// A run on a server, which holds its moves.
    ServedLingo {
        length: lingo::Length,
        score: u32,
        words_solved: u32,
    },
}
