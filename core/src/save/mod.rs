//! What a player's device keeps: the [`Save`], and the [`History`] of finished games.
//!
//! docs/saves.md describes both formats.

mod encoding;
mod export;
mod history;
mod merge;
mod result;
mod settings;
mod summary;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) use export::{Export, Preferences};
pub use export::{ImportError, MAX_IMPORT_BYTES};
pub use history::{History, Log};
pub(crate) use merge::{Merged, Progress, Snapshot};
pub use result::GameResult;
pub(crate) use result::Play;
pub use settings::{Settings, Theme};
pub(crate) use summary::Summary;

use crate::app::{Place, achievements::Achievement, bubble, lingo, numble, online, reminder};

/// The version of the save and of the history. A release that changes either raises it.
const FORMAT: u64 = 1;

/// Why a file was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file is from a newer release")]
    Newer,
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The settings, the open games and a summary of the finished ones.
// Every part must be there: a garbled name is damage, not a part to start afresh.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    format: u64,
    pub(crate) settings: Settings,
    pub(crate) place: Place,
    pub(crate) numble: numble::Saved,
    pub(crate) bubble: bubble::Saved,
    pub(crate) lingo: lingo::Saved,
    pub(crate) reminder: reminder::Saved,
    pub(crate) online: online::Saved,
    pub(crate) summary: Summary,
    pub(crate) achievements_seen: BTreeSet<Achievement>,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            format: FORMAT,
            settings: Settings::default(),
            place: Place::Home,
            numble: numble::Saved::default(),
            bubble: bubble::Saved::default(),
            lingo: lingo::Saved::default(),
            reminder: reminder::Saved::default(),
            online: online::Saved::default(),
            summary: Summary::default(),
            achievements_seen: BTreeSet::new(),
        }
    }
}

impl Save {
    pub fn read(json: Value) -> Result<Self, Unreadable> {
        check_format(json.get("format").and_then(Value::as_u64))?;
        Ok(serde_json::from_value(json)?)
    }

    /// As [`read`](Self::read), for a host that keeps the save as a text.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        check_format_of(text)?;
        Ok(serde_json::from_str(text)?)
    }

    /// Makes the app open at `place`, not where the player left it.
    pub fn start_at(&mut self, place: Place) {
        self.place = place;
    }

    pub fn reminder(&self) -> reminder::Choices {
        self.reminder.choices
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}

fn check_format_of(json: &str) -> Result<(), Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        format: Option<u64>,
    }
    check_format(serde_json::from_str::<Head>(json)?.format)
}

fn check_format(format: Option<u64>) -> Result<(), Unreadable> {
    match format {
        Some(1..=FORMAT) => Ok(()),
        Some(0) | None => Err(Unreadable::Damaged("it names no format".into())),
        Some(_) => Err(Unreadable::Newer),
    }
}
