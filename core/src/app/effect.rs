//! What the app asks of its host.

use super::Work;
use crate::{
    features::{hosting, reminder, transfer, updates},
    online,
    save::{GameResult, Save},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Append `results` to the history, then store `save`. Answered by `Report::Saved`.
    Save {
        save: Box<Save>,
        results: Vec<GameResult>,
    },
    /// Answered by `Report::HistoryRead`.
    ReadHistory,
    /// Put text on the clipboard. Answered by `Report::Copied` or `Report::NotCopied`.
    Copy(String),
    /// Offer a result to the system's share sheet, answered by `Report::Shared`; or else copy it.
    Share(String),
    Reminder(reminder::Effect),
    /// Ask where to, and write the export there. Answered by `Report::Transfer`.
    Export(transfer::PlayerData),
    /// Ask for a file, and import its bytes. Answered by `Report::Transfer`.
    Import(transfer::PlayerData),
    /// Open an `https` address in the browser. Answered by `Report::Browsed`.
    Browse(String),
    /// Hand it to the transport, in order. Answered by `Report::Online`.
    Online(online::Command),
    /// Answered by what [`Work::run`] returns.
    Work(Work),
    /// Only for an app [with updates](super::App::with_updates). Answered by `Report::Updates`.
    Updates(updates::Effect),
    /// Only for an app [with hosting](super::App::with_hosting). Answered by `Report::Hosting`.
    Hosting(hosting::Effect),
    /// Ask where to, and write it there. Answered by `Report::FileSaved`.
    SaveFile {
        name: String,
        spreadsheet: online::together::Spreadsheet,
    },
}

impl From<transfer::Effect> for Effect {
    fn from(effect: transfer::Effect) -> Self {
        match effect {
            transfer::Effect::Export(data) => Self::Export(data),
            transfer::Effect::Import(data) => Self::Import(data),
        }
    }
}
