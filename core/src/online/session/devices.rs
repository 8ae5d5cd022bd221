//! Linking devices, and carrying their sync.

use serde::{Deserialize, Serialize};

use super::{Connection, Session};
use crate::online::{
    DeviceId, Happening, Refusal, Secret,
    account::{CODE_LIFE_MS, Platform},
    wire::{Exchange, Page, Request},
};

/// What the player wants of their devices. It is refused while the connection is down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DeviceIntent {
    /// Gets a code for another device to enter, in place of any earlier one.
    LinkCode,
    /// Gets a recovery key, in place of any earlier one.
    RecoveryKey,
    HideSecret,
    /// Makes this device one of the player's whose code or key this is.
    Link(Secret),
    Unlink(DeviceId),
    /// Answered by [`DeviceNews::Page`] or [`DeviceNews::SyncRefused`], unless the link drops.
    Sync(Exchange),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceNews {
    /// This device has joined a player, or the code that it showed was used.
    Linked,
    Refused(Refusal),
    /// Another device has synced something.
    VaultChanged,
    Page(Page),
    SyncRefused(Refusal),
}

/// A secret for the player to copy. The server cannot show it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownSecret {
    pub secret: Secret,
    /// A recovery key has no end.
    pub until_ms: Option<u64>,
}

impl Request {
    pub(super) fn is_for_devices(&self) -> bool {
        matches!(self, Self::LinkCode(_) | Self::RecoveryKey(_) | Self::Unlink(_)) || self.is_link()
    }

    pub(super) fn is_link(&self) -> bool {
        matches!(self, Self::Link { .. })
    }

    pub(super) fn is_sync(&self) -> bool {
        matches!(self, Self::Sync(_))
    }
}

impl Session {
    /// A [`DeviceIntent::Sync`] is on its way.
    pub fn is_syncing(&self) -> bool {
        self.is_asking(Request::is_sync)
    }

    pub(super) fn intend_for_devices(&mut self, intent: DeviceIntent) {
        let platform = Platform::of_this_build();
        let request = match intent {
            DeviceIntent::HideSecret => return self.state.secret = None,
            DeviceIntent::LinkCode => Request::LinkCode(platform),
            DeviceIntent::RecoveryKey => Request::RecoveryKey(platform),
            DeviceIntent::Link(secret) => Request::Link { secret, platform },
            DeviceIntent::Unlink(device) => Request::Unlink(device),
            DeviceIntent::Sync(exchange) => Request::Sync(exchange),
        };
        if self.state.connection == Connection::Online {
            self.ask(request);
        } else {
            self.refuse(&request, Refusal::Unavailable);
        }
    }

    pub(super) fn show_secret(&mut self, secret: Secret, now_ms: u64) {
        let until_ms = (!secret.is_key()).then_some(now_ms + CODE_LIFE_MS);
        self.state.secret = Some(ShownSecret { secret, until_ms });
    }

    pub(super) fn drop_used_code(&mut self) {
        if self.state.secret.take_if(|shown| !shown.secret.is_key()).is_some() {
            self.tell_of_devices(DeviceNews::Linked);
        }
    }

    /// The token now stands for another player, whose state a new socket brings.
    pub(super) fn become_linked_player(&mut self, now_ms: u64) {
        self.hang_up();
        self.forget_player();
        self.state.connection = Connection::Connecting;
        self.tell_of_devices(DeviceNews::Linked);
        self.attempt(now_ms);
    }

    pub(super) fn tell_of_devices(&mut self, news: DeviceNews) {
        self.note(Happening::Devices(news));
    }
}
