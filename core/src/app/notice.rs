//! What the player is told about the files.

use serde::{Deserialize, Serialize};

/// Why play is not being saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum SaveError {
    #[error("the disk is full")]
    DiskFull,
    #[error("the data folder is read-only")]
    ReadOnly,
    #[error("the browser has no room left")]
    BrowserFull,
    #[error("the browser allows no storage")]
    BrowserBlocked,
    #[error("another tab has taken the save over")]
    OtherTab,
    #[error("the files are from a newer release, and are left alone")]
    Newer,
    #[error("the disk reported an error")]
    Other,
    #[error("the files cannot be read just now, and are left alone")]
    Unread,
}

/// A damaged file that the host set aside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repair {
    pub kind: RepairKind,
    /// The name under which the damaged file is kept.
    pub kept_as: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RepairKind {
    /// The last good copy of the save is in use.
    SaveRestored,
    /// There was no good copy; statistics come back from the history.
    SaveRebuilt,
    /// The history keeps every result that could be read.
    HistorySalvaged,
}
