use serde::{Deserialize, Serialize};

use crate::rules::numble::{Boards, Game, Kind, PuzzleNumber};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub shown: Shown,
    /// Every board that is started and unfinished, and the last of each mode that was finished.
    pub boards: Boards,
    pub help_seen: bool,
    /// The player has been told how to keep a streak that lives in one browser.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safekeeping_offered: bool,
}

/// Which board is on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shown {
    /// `None` stands for today's, whichever that is when Numble is next opened.
    pub daily: Option<PuzzleNumber>,
    /// A game of another kind, which is shown instead of the daily.
    pub other: Option<Kind>,
}

impl Shown {
    pub fn daily(daily: Option<PuzzleNumber>) -> Self {
        Self { daily, other: None }
    }

    pub fn kind(self) -> Option<Kind> {
        self.other.or(self.daily.map(Kind::Daily))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finished {
    pub kind: Kind,
    pub game: Game,
}
