//! What a client can follow, and what it is then sent: each feed whole, at once and at every change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{GroupSummary, PartyId, Results, RoomView, SlowView, Table};
use crate::rules::{
    lingo::{WordLanguage, versus::Profile},
    numble::PuzzleNumber,
};

/// One for every party that a player can be in, and a few more.
pub const MAX_FEEDS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    #[serde(rename = "own")]
    Memberships,
    /// How many players are online.
    Crowd,
    #[serde(rename = "brief")]
    GroupSummary(PartyId, PuzzleNumber),
    Table(PartyId, PuzzleNumber),
    Results(PartyId),
    Room(PartyId),
    Match(PartyId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    #[serde(rename = "own")]
    Memberships(Memberships),
    Crowd(u32),
    #[serde(rename = "brief")]
    GroupSummary(GroupSummary),
    Table(Table),
    Results(Results),
    Room(RoomView),
    Match(SlowView),
}

/// What a player is part of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memberships {
    pub groups: Vec<PartyId>,
    pub room: Option<PartyId>,
    pub matches: Vec<PartyId>,
    /// As [`Diary::reported`](super::Diary::reported) gives them.
    pub reported: Vec<(u32, u8)>,
    /// With words that are not Latvian. They have no names.
    pub ratings: BTreeMap<WordLanguage, Profile>,
}

/// The latest of each feed that a client follows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub memberships: Option<Memberships>,
    pub crowd: Option<u32>,
    pub summaries: Vec<GroupSummary>,
    pub table: Option<Table>,
    pub results: Option<Results>,
    pub room: Option<RoomView>,
    pub matches: Vec<SlowView>,
}

impl Followed {
    /// Those that follow from [`Memberships`].
    pub(crate) fn own_feeds(&self, today: Option<PuzzleNumber>) -> Vec<Feed> {
        let mut feeds = vec![Feed::Memberships];
        if let Some(Memberships { groups, room, matches, .. }) = &self.memberships {
            feeds.extend(groups.iter().filter_map(|&id| Some(Feed::GroupSummary(id, today?))));
            feeds.extend(room.map(Feed::Room));
            feeds.extend(matches.iter().copied().map(Feed::Match));
        }
        feeds
    }

    /// Drops what the player is no longer part of.
    pub(crate) fn keep_own(&mut self) {
        let Some(memberships) = &self.memberships else { return };
        self.summaries.retain(|summary| memberships.groups.contains(&summary.id));
        self.table.take_if(|table| !memberships.groups.contains(&table.id));
        self.room.take_if(|room| memberships.room != Some(room.id));
        self.matches.retain(|game| memberships.matches.contains(&game.id));
    }

    pub fn slow_match(&self, id: PartyId) -> Option<&SlowView> {
        self.matches.iter().find(|game| game.id == id)
    }
}
