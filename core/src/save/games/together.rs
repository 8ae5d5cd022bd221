use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Seed, lingo::WordLanguage},
    save::online::DatabaseId,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    /// A link that the player has yet to answer.
    pub invitation: Option<String>,
    /// The one on screen, in place of the live room, so that a reload comes back to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paced_room: Option<Seed>,
    /// The last that the player typed, to offer next time.
    pub nickname: String,
    /// The name of each group that the player was last seen in, and the database that has them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub groups: BTreeMap<Seed, String>,
    /// The same of rooms, until the player has been told of a removal.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rooms: BTreeMap<Seed, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub groups_on: Option<DatabaseId>,
    /// A list that the host has typed, and has yet to keep as a lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_puzzles: Option<OwnPuzzles>,
}

/// A list of either kind may have words and equations.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OwnPuzzles {
    Equations(String),
    Words(WordLanguage, String),
}
