//! What a feed is read from, and how each follower sees it.

use std::collections::{BTreeMap, HashMap};

use mikla_core::online::{
    Entry, LeaderboardId,
    together::{DailyLog, Feed, MemberId, Memberships, Party, PartyId, PartyKind, Update},
};
use serde::{Deserialize, Serialize};

use crate::store::{Db, PlayerId, Store, Top};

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

/// A topic as it was read.
pub(super) enum Reading {
    Memberships(Memberships),
    Crowd(u32),
    Party {
        party: Box<Party>,
        players: Vec<MemberId>,
        logs: BTreeMap<MemberId, DailyLog>,
    },
    /// With the own entries of the followers whose turn it is.
    Leaderboard(Top, HashMap<PlayerId, Entry>),
    Gone,
}

impl Topic {
    pub fn of_party(id: PartyId, kind: PartyKind) -> Self {
        if kind == PartyKind::Group { Self::Group(id) } else { Self::Game(id) }
    }

    pub(super) fn of_feed(feed: Feed, player: PlayerId) -> Self {
        match feed {
            Feed::Memberships => Self::Player(player),
            Feed::Crowd => Self::Crowd,
            Feed::Leaderboard(id) => Self::Leaderboard(id),
            Feed::GroupSummary(id, _) | Feed::Table(id, _) | Feed::Results(id) => Self::Group(id),
            Feed::Room(id) | Feed::Match(id) => Self::Game(id),
        }
    }

    pub(super) async fn read(self, db: &mut Db) -> sqlx::Result<Reading> {
        let id = match self {
            Self::Player(player) => return memberships(player, db).await.map(Reading::Memberships),
            Self::Crowd => return db.players_online().await.map(Reading::Crowd),
            Self::Leaderboard(id) => {
                return Ok(Reading::Leaderboard(db.top(id).await?, HashMap::new()));
            }
            Self::Group(id) | Self::Game(id) => id,
        };
        let Some(party) = db.party(id).await?.cloned().map(Box::new) else {
            return Ok(Reading::Gone);
        };
        let players = party.players();
        let logs = db.daily_logs_of(if self == Self::Group(id) { &players } else { &[] }).await?;
        Ok(Reading::Party { party, players, logs })
    }
}

async fn memberships(player: PlayerId, db: &mut Db) -> sqlx::Result<Memberships> {
    let all = db.parties_naming(player).await?;
    let of_kind = |kind| all.iter().filter(move |it| it.1 == Some(kind)).map(|it| it.0);

    Ok(Memberships {
        groups: of_kind(PartyKind::Group).collect(),
        room: of_kind(PartyKind::Room).next(),
        matches: of_kind(PartyKind::Match).collect(),
        reported: db.daily_log_of(player).await?.reported(),
    })
}

impl Reading {
    /// Reads what differs from one viewer to the next, in one statement.
    pub(super) async fn prepare_for(
        &mut self,
        viewers: &[PlayerId],
        store: &Store,
    ) -> sqlx::Result<()> {
        if let Self::Leaderboard(top, entries) = self
            && !viewers.is_empty()
        {
            *entries = store.reader().await?.entries_of(top.id, viewers).await?;
        }
        Ok(())
    }

    /// `None` if it is not the player's to see.
    pub(super) fn seen_by(&self, player: PlayerId, feed: Feed) -> Option<Update> {
        let viewer = MemberId::from(player);
        let (party, logs) = match self {
            Self::Leaderboard(top, entries) => {
                let own = entries.get(&player).cloned();
                return Some(Update::Leaderboard(top.seen_by(Some(player), own)));
            }
            Self::Memberships(memberships) => {
                return Some(Update::Memberships(memberships.clone()));
            }
            Self::Crowd(players) => return Some(Update::Crowd(*players)),
            Self::Party { party, players, logs } if players.contains(&viewer) => (party, logs),
            Self::Party { .. } | Self::Gone => return None,
        };
        Some(match (&**party, feed) {
            (Party::Group(group), Feed::GroupSummary(id, day)) => {
                Update::GroupSummary(group.summary(id, viewer, day, logs))
            }
            (Party::Group(group), Feed::Table(id, day)) => {
                Update::Table(group.table(id, viewer, day, logs))
            }
            (Party::Group(group), Feed::Results(id)) => {
                Update::Results(group.results(id, viewer, logs)?)
            }
            (Party::Room(room), Feed::Room(id)) => Update::Room(room.view(id, viewer)),
            (Party::Match(game), Feed::Match(id)) => Update::Match(game.view(id, viewer)),
            _ => return None,
        })
    }
}
