use serde::{Deserialize, Serialize};

use crate::rules::lingo::WordLanguage;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    /// A link that the player has yet to answer.
    pub invitation: Option<String>,
    /// The last that the player typed, to offer next time.
    pub nickname: String,
    /// The host's own puzzles for a room, as they were last typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_puzzles: Option<OwnPuzzles>,
}

/// One on each line, or between commas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnPuzzles {
    Equations(String),
    Words(WordLanguage, String),
}
