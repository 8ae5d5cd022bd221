//! The Devices part of Settings.

use serde::{Deserialize, Serialize};

use crate::online::{DeviceId, Linked, Refusal, Secret, ShownSecret};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    ShowCode,
    MakeKey,
    CopySecret(Secret),
    HideSecret(Secret),
    /// A link code or a recovery key, as it was typed.
    Link(String),
    Unlink(DeviceId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Linked,
    /// What was typed is neither a code nor a key, so the server was not asked.
    Mistyped,
    Refused(Refusal),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub linked: Option<Linked>,
    /// The latest first.
    pub secrets: Vec<ShownSecret>,
    /// A request is on its way.
    pub is_busy: bool,
    /// `None` unless this device is online and syncs.
    pub standing: Option<SyncStatus>,
    /// This device synced, until it was unlinked or its player deleted.
    pub was_unlinked: bool,
    /// The link code as a link, for a QR code.
    pub link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SyncStatus {
    Syncing,
    InStep {
        games: u32,
    },
    /// It has all that the server has, but another device has yet to send its history.
    AwaitingDevice {
        games: u32,
    },
    /// Some games are too large to send, from a newer release, impossible or dated wrongly.
    Partial,
    /// The server takes no more games. Those it has still arrive.
    Full,
}
