//! What a client can follow, and what it is then sent: each feed whole at once, and again at every change.
//! Of the two that list a crowd, only the changed rows are sent again.

use serde::{Deserialize, Serialize};

use super::{
    Friend, GroupSummary, MemberId, PartyId, Report, ReportSummary, Reported, Results, RoomView,
    SlowView, Table, TableChange,
};
use crate::{
    online::leaderboard::{Leaderboard, LeaderboardId},
    rules::numble::PuzzleNumber,
};

/// One for every party that a player can be in, and a few more.
pub const MAX_FEEDS: usize = 120;
/// How many of those may be leaderboards.
pub const MAX_LEADERBOARDS: usize = 4;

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
    /// Of a room, open or closed, for its host.
    Report(PartyId),
    /// The player's closed rooms.
    Reports,
    Match(PartyId),
    Leaderboard(LeaderboardId),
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
    TableChange(TableChange),
    Results(Results),
    Room(RoomView),
    /// For the host. It has only the seats that are new or changed.
    RoomChange(RoomView),
    Report(Report),
    /// The latest first.
    Reports(Vec<ReportSummary>),
    Match(SlowView),
    Leaderboard(Leaderboard),
}

/// What a player is part of.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memberships {
    pub groups: Vec<PartyId>,
    /// The live one.
    pub room: Option<PartyId>,
    /// Those that each plays at their own pace.
    #[serde(default)]
    pub paced_rooms: Vec<PartyId>,
    /// Open rooms whose host has removed the player.
    #[serde(default)]
    pub removed_from: Vec<PartyId>,
    /// How many the server keeps for them.
    #[serde(default)]
    pub reports: u32,
    pub matches: Vec<PartyId>,
    /// The one whom the player played last is first.
    #[serde(default)]
    pub friends: Vec<Friend>,
    pub reported: Reported,
}

impl Memberships {
    pub fn rooms(&self) -> impl Iterator<Item = PartyId> {
        self.room.iter().chain(&self.paced_rooms).copied()
    }

    pub fn has_room(&self, id: PartyId) -> bool {
        self.rooms().any(|room| room == id)
    }
}

/// The latest of each feed that a client follows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Followed {
    pub memberships: Option<Memberships>,
    pub crowd: Option<u32>,
    pub summaries: Vec<GroupSummary>,
    pub table: Option<Table>,
    pub results: Option<Results>,
    /// The live one.
    pub room: Option<RoomView>,
    pub paced_rooms: Vec<RoomView>,
    pub report: Option<Report>,
    pub reports: Option<Vec<ReportSummary>>,
    pub matches: Vec<SlowView>,
    pub leaderboards: Vec<Leaderboard>,
}

impl Followed {
    /// The feeds of all that the player is part of, and then `more`.
    pub fn feeds(&self, today: Option<PuzzleNumber>, more: &[Feed]) -> Vec<Feed> {
        let none = Memberships::default();
        let own @ Memberships { groups, matches, .. } = self.memberships.as_ref().unwrap_or(&none);
        let mut feeds = vec![Feed::Memberships];
        feeds.extend(groups.iter().filter_map(|&id| Some(Feed::GroupSummary(id, today?))));
        feeds.extend(own.rooms().map(Feed::Room));
        feeds.extend(matches.iter().copied().map(Feed::Match));
        // A group's feeds wait until it is listed, or they could overtake that and be dropped.
        feeds.extend(more.iter().filter(|feed| match feed {
            Feed::Table(id, _) | Feed::Results(id) => groups.contains(id),
            _ => true,
        }));
        feeds
    }

    /// Drops what is no longer followed, and what the player is no longer part of.
    pub(crate) fn prune(&mut self, feeds: &[Feed]) {
        self.leaderboards.retain(|shown| feeds.contains(&Feed::Leaderboard(shown.board)));
        self.results.take_if(|results| !feeds.contains(&Feed::Results(results.id)));
        self.report.take_if(|report| !feeds.contains(&Feed::Report(report.summary.id)));
        self.reports.take_if(|_| !feeds.contains(&Feed::Reports));
        let Some(memberships) = &self.memberships else { return };
        self.summaries.retain(|summary| memberships.groups.contains(&summary.id));
        self.table.take_if(|table| !memberships.groups.contains(&table.id));
        self.room.take_if(|room| memberships.room != Some(room.id));
        self.paced_rooms.retain(|room| memberships.paced_rooms.contains(&room.id));
        self.matches.retain(|game| memberships.matches.contains(&game.id));
    }

    pub fn rooms(&self) -> impl Iterator<Item = &RoomView> {
        self.room.iter().chain(&self.paced_rooms)
    }

    /// Each room comes some time after the memberships that list it.
    pub fn has_all_rooms(&self) -> bool {
        self.memberships.as_ref().is_some_and(|own| own.rooms().count() == self.rooms().count())
    }

    pub fn friends(&self) -> &[Friend] {
        self.memberships.as_ref().map_or(&[], |own| &own.friends)
    }

    pub fn friend(&self, id: MemberId) -> Option<&Friend> {
        self.friends().iter().find(|friend| friend.id == id)
    }

    pub fn slow_match(&self, id: PartyId) -> Option<&SlowView> {
        self.matches.iter().find(|game| game.id == id)
    }
}
