use serde::{Deserialize, Serialize};

use crate::{
    puzzle::Puzzle,
    rules::{
        Seed,
        bubble::{Game, Session},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// When the latest daily grid was shown. If it is never finished, it was lost then.
    pub daily_shown_unix_ms: Option<i64>,
    /// It comes back paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open: Option<OpenPlay>,
    /// A friend's round from a link, which the player has yet to race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Game>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OpenPlay {
    /// With the round that it is raced against, if any.
    Round {
        puzzle: Puzzle,
        game: Game,
        at_ms: u32,
        ghost: Option<Game>,
    },
    Training {
        session: Session,
        grid: Option<OpenGrid>,
    },
}

/// A grid of a training session.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenGrid {
    pub seed: Seed,
    pub taps: Vec<usize>,
    pub at_ms: u32,
}

impl Saved {
    pub fn is_open(&self, wanted: Puzzle) -> bool {
        matches!(self.open, Some(OpenPlay::Round { puzzle, .. }) if puzzle == wanted)
    }
}
