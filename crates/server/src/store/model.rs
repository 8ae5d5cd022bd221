//! Accounts and matches, as a transaction holds them in memory.

use std::collections::BTreeSet;

use mikla_core::{
    lingo::WordLanguage,
    online::{
        DeviceId, Lobby, MatchId, Player,
        referee::{Match, Seat},
        together::JoinCode,
    },
};

use super::ids::{NodeId, PlayerId};

/// One open socket of a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Presence {
    pub device: DeviceId,
    pub node: NodeId,
}

/// A place in the queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Queued {
    pub language: WordLanguage,
    pub since_ms: u64,
}

/// What the relay needs to know of a player, gathered from several tables.
#[derive(Clone)]
pub struct Account {
    pub player: Player,
    /// Set with a rating, for its place on the ranked leaderboard.
    pub rated_at_ms: u64,
    pub queued: Option<Queued>,
    /// The invitation whose guest they wait for. Set by `Db::wait_for_guest`; here it can only be cleared.
    pub invite: Option<JoinCode>,
    /// A device has two while the node of the older one has not yet been told to close it.
    pub sockets: BTreeSet<Presence>,
    pub(super) devices: BTreeSet<DeviceId>,
    pub(super) syncs: bool,
}

impl Account {
    pub fn lobby(&self) -> Lobby {
        match (self.queued, &self.invite) {
            (Some(queued), _) => Lobby::Queued(queued.language),
            (None, Some(code)) => Lobby::Inviting(code.clone()),
            (None, None) => Lobby::Idle,
        }
    }

    pub fn leave_lobby(&mut self) {
        (self.queued, self.invite) = (None, None);
    }

    pub fn has_device(&self, device: DeviceId) -> bool {
        self.devices.contains(&device)
    }

    pub fn is_present(&self) -> bool {
        !self.sockets.is_empty()
    }

    pub fn online_devices(&self) -> BTreeSet<DeviceId> {
        self.sockets.iter().map(|socket| socket.device).collect()
    }

    pub fn syncs(&self) -> bool {
        self.syncs
    }
}

/// A match with its id and its players.
#[derive(Clone)]
pub struct StoredMatch {
    pub id: MatchId,
    pub players: [PlayerId; 2],
    pub game: Match,
}

impl StoredMatch {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, PlayerId)> + use<> {
        Seat::BOTH.into_iter().zip(self.players)
    }

    /// The seat of one of this match's players.
    pub fn seat_of(&self, player: PlayerId) -> Seat {
        if self.players[0] == player { Seat::First } else { Seat::Second }
    }
}
