//! What feeds are read from, and what changes it.

use mikla_core::online::{
    LeaderboardId,
    together::{Feed, PartyId, PartyKind},
};
use serde::{Deserialize, Serialize};

use crate::store::PlayerId;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Player(PlayerId),
    Crowd,
    /// With its members' dailies.
    Group(PartyId),
    /// A room or a slow match.
    Game(PartyId),
    Leaderboard(LeaderboardId),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Change {
    pub(super) topic: Topic,
    /// Nothing has changed but this player's dailies in a group, or their seat in a room.
    pub(super) only: Option<PlayerId>,
}

impl From<Topic> for Change {
    fn from(topic: Topic) -> Self {
        Self { topic, only: None }
    }
}

impl Topic {
    pub fn of_party(id: PartyId, kind: PartyKind) -> Self {
        if kind == PartyKind::Group { Self::Group(id) } else { Self::Game(id) }
    }

    pub fn only(self, player: PlayerId) -> Change {
        Change { topic: self, only: Some(player) }
    }

    pub(super) fn of_feed(feed: Feed, player: PlayerId) -> Self {
        match feed {
            Feed::Memberships | Feed::Reports => Self::Player(player),
            Feed::Crowd => Self::Crowd,
            Feed::Leaderboard(id) => Self::Leaderboard(id),
            Feed::GroupSummary(id, _) | Feed::Table(id, _) | Feed::Results(id) => Self::Group(id),
            Feed::Room(id) | Feed::Report(id) | Feed::Match(id) => Self::Game(id),
        }
    }
}
