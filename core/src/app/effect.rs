//! What the app asks of its host, and what the host reports back.

use serde::{Deserialize, Serialize};

use super::transfer;
use crate::{
    online,
    save::{GameResult, History, Save},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Append `results` to the history, then store `save`. Answered by [`Report::Saved`].
    Save {
        save: Box<Save>,
        results: Vec<GameResult>,
    },
    /// Answered by [`Report::HistoryRead`].
    ReadHistory,
    /// Put text on the clipboard. Answered by [`Report::Copied`] or [`Report::NotCopied`].
    Copy(String),
    /// Offer a result to the system's share sheet, answered by [`Report::Shared`]; or else copy it.
    Share(String),
    Reminder(super::reminder::Effect),
    /// Ask where to, and write the export there. Answered by [`Report::Transfer`].
    Export(transfer::Holdings),
    /// Ask for a file, and import its bytes. Answered by [`Report::Transfer`].
    Import(transfer::Holdings),
    /// Open an `https` address in the browser. Answered by [`Report::Browsed`].
    Browse(String),
    /// Hand it to the transport, in order. Answered by [`Report::Online`].
    Online(online::Command),
    /// Answered by what [`Work::run`](super::Work::run) returns.
    Work(super::Work),
}

#[derive(Clone, Debug)]
pub enum Report {
    Saved(Result<(), SaveError>),
    HistoryRead(Box<History>),
    Repaired(Repair),
    Transfer(transfer::Outcome),
    Reminder(super::reminder::Report),
    /// Made from the transport's report with `into`.
    Online(super::online::Heard),
    Worked(Box<super::Cue>),
    Synced(Box<super::online::Arrival>),
    Copied,
    /// The text went to the system's share sheet instead.
    Shared,
    NotCopied(String),
    /// The error is the address that did not open.
    Browsed(Result<(), String>),
}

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
