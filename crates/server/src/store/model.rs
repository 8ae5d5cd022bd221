//! Accounts and matches, as a transaction holds them in memory.

use std::collections::BTreeSet;

use mikla_core::online::{
    DeviceId, InviteCode, Lobby, MatchId, Profile,
    referee::{Match, Seat},
};

use super::ids::{NodeId, PlayerId};

/// One open socket of a player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Presence {
    pub device: DeviceId,
    pub node: NodeId,
}

/// What the relay needs to know of a player, gathered from several tables.
#[derive(Clone)]
pub struct Account {
    pub profile: Profile,
    /// Set with the profile, to put its rating on the ranked leaderboard.
    pub rated_at_ms: Option<u64>,
    pub queued_since_ms: Option<u64>,
    /// Made by `Db::add_invite`; here it can only be withdrawn.
    pub invite: Option<InviteCode>,
    /// A device has two while the node of the older one has not yet been told to close it.
    pub sockets: BTreeSet<Presence>,
    pub(super) devices: BTreeSet<DeviceId>,
    pub(super) syncs: bool,
}

impl Account {
    pub fn lobby(&self) -> Lobby {
        match (self.queued_since_ms, &self.invite) {
            (Some(_), _) => Lobby::Queued,
            (None, Some(code)) => Lobby::Inviting(code.clone()),
            (None, None) => Lobby::Idle,
        }
    }

    pub fn leave_lobby(&mut self) {
        (self.queued_since_ms, self.invite) = (None, None);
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
