//! What the host tells the app.

use super::{Cue, Repair, SaveError};
use crate::{
    features::{account, hosting, reminder, transfer, updates},
    online,
    save::{History, Save},
};

#[derive(Clone, Debug)]
pub enum Report {
    Saved(Result<(), SaveError>),
    HistoryRead(Box<History>),
    Repaired(Repair),
    Transfer(transfer::Outcome),
    Reminder(reminder::Report),
    Online(online::Report),
    Worked(Box<Cue>),
    Synced(Box<account::SyncedGames>),
    Copied,
    /// The text went to the system's share sheet instead.
    Shared,
    NotCopied(String),
    /// The error is the address that did not open.
    Browsed(Result<(), String>),
    /// The save that an app [started without](super::App::awaiting_save) could be read at last.
    SaveRead(Box<Save>),
    Updates(updates::Status),
    Hosting(hosting::Report),
    FileSaved(transfer::Outcome),
}

impl From<online::Report> for Report {
    fn from(report: online::Report) -> Self {
        Self::Online(report)
    }
}

impl From<transfer::Outcome> for Report {
    fn from(outcome: transfer::Outcome) -> Self {
        Self::Transfer(outcome)
    }
}
