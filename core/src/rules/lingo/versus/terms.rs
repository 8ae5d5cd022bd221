//! The small values in which a match is described.

use serde::{Deserialize, Serialize};

use crate::rules::lingo::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MatchId(pub i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchKind {
    Ranked,
    Private,
    Bot,
    /// Unrated, with days for a turn.
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Accepts the match on the pre-match screen.
    Ready,
    Guess(Word),
    /// On the pre-match screen this declines the match, and nobody is rated.
    Resign,
    /// Offers or accepts another match of the same kind.
    Rematch,
    /// Closes a finished match.
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Hearts,
    Resigned,
    /// A player stayed away too long.
    Abandoned,
    /// A player declined, or was not ready in time.
    NotStarted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(super) fn seen_from(self, viewer: Self) -> Side {
        if self == viewer { Side::You } else { Side::Opponent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    You,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
    Void,
}
