//! What a client can follow, and what it is then sent: each feed whole, at once and at every change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Brief, GatheringId, Results, RoomView, SlowView, Table};
use crate::rules::{
    lingo::{WordLanguage, versus::Profile},
    numble::PuzzleNumber,
};

/// One for every gathering that a player can be in, and a few more.
pub const MAX_FEEDS: usize = 96;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feed {
    Own,
    /// How many players are online.
    Crowd,
    Brief(GatheringId, PuzzleNumber),
    Table(GatheringId, PuzzleNumber),
    Results(GatheringId),
    Room(GatheringId),
    Match(GatheringId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    Own(Own),
    Crowd(u32),
    Brief(Brief),
    Table(Table),
    Results(Results),
    Room(RoomView),
    Match(SlowView),
}

/// What a player is part of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Own {
    pub groups: Vec<GatheringId>,
    pub room: Option<GatheringId>,
    pub matches: Vec<GatheringId>,
    /// As [`Diary::reported`](super::Diary::reported) gives them.
    pub reported: Vec<(u32, u8)>,
    /// With words that are not Latvian. They have no names.
    #[serde(default)]
    pub ratings: BTreeMap<WordLanguage, Profile>,
}

/// The latest of each feed that a client follows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub own: Option<Own>,
    pub crowd: Option<u32>,
    pub briefs: Vec<Brief>,
    pub table: Option<Table>,
    pub results: Option<Results>,
    pub room: Option<RoomView>,
    pub matches: Vec<SlowView>,
}

impl Followed {
    /// Those that follow from [`Own`].
    pub(crate) fn own_feeds(&self, today: Option<PuzzleNumber>) -> Vec<Feed> {
        let mut feeds = vec![Feed::Own];
        if let Some(Own { groups, room, matches, .. }) = &self.own {
            feeds.extend(groups.iter().filter_map(|&id| Some(Feed::Brief(id, today?))));
            feeds.extend(room.map(Feed::Room));
            feeds.extend(matches.iter().copied().map(Feed::Match));
        }
        feeds
    }

    /// Drops what the player is no longer part of.
    pub(crate) fn keep_own(&mut self) {
        let Some(own) = &self.own else { return };
        self.briefs.retain(|brief| own.groups.contains(&brief.id));
        self.table.take_if(|table| !own.groups.contains(&table.id));
        self.room.take_if(|room| own.room != Some(room.id));
        self.matches.retain(|game| own.matches.contains(&game.id));
    }

    pub fn slow_match(&self, id: GatheringId) -> Option<&SlowView> {
        self.matches.iter().find(|game| game.id == id)
    }
}
