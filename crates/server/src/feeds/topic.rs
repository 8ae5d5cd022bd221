//! What a feed is read from, and how each follower sees it.

use std::collections::BTreeMap;

use mikla_core::online::together::{
    Diary, Feed, Gathering, GatheringId, Kind, MemberId, Own, Update,
};
use serde::{Deserialize, Serialize};

use crate::store::{Db, Languages, PlayerId};

/// Nodes of two releases exchange these: add to them, and change none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Player(PlayerId),
    Crowd,
    /// With its members' diaries.
    Group(GatheringId),
    /// A room or a slow match.
    Game(GatheringId),
}

/// A topic as it was read.
pub(super) enum Reading {
    Own(Own),
    Crowd(u32),
    Gathering {
        gathering: Box<Gathering>,
        players: Vec<MemberId>,
        diaries: BTreeMap<MemberId, Diary>,
    },
    Gone,
}

impl Topic {
    pub fn of_gathering(id: GatheringId, kind: Kind) -> Self {
        if kind == Kind::Group { Self::Group(id) } else { Self::Game(id) }
    }

    pub(super) fn of_feed(feed: Feed, player: PlayerId) -> Self {
        match feed {
            Feed::Own => Self::Player(player),
            Feed::Crowd => Self::Crowd,
            Feed::Brief(id, _) | Feed::Table(id, _) | Feed::Results(id) => Self::Group(id),
            Feed::Room(id) | Feed::Match(id) => Self::Game(id),
        }
    }

    pub(super) async fn read(self, db: &mut Db) -> sqlx::Result<Reading> {
        let id = match self {
            Self::Player(player) => return own(player, db).await.map(Reading::Own),
            Self::Crowd => return db.players_online().await.map(Reading::Crowd),
            Self::Group(id) | Self::Game(id) => id,
        };
        let Some(gathering) = db.gathering(id).await?.cloned().map(Box::new) else {
            return Ok(Reading::Gone);
        };
        let players = gathering.players();
        let diaries = db.diaries_of(if self == Self::Group(id) { &players } else { &[] }).await?;
        Ok(Reading::Gathering { gathering, players, diaries })
    }
}

async fn own(player: PlayerId, db: &mut Db) -> sqlx::Result<Own> {
    let all = db.gatherings_naming(player).await?;
    let of_kind = |kind| all.iter().filter(move |it| it.1 == Some(kind)).map(|it| it.0);

    Ok(Own {
        groups: of_kind(Kind::Group).collect(),
        room: of_kind(Kind::Room).next(),
        matches: of_kind(Kind::Match).collect(),
        reported: db.save_of::<Diary>(player).await?.reported(),
        ratings: db.save_of::<Languages>(player).await?.ratings,
    })
}

impl Reading {
    /// `None` if it is not the viewer's to see.
    pub(super) fn seen_by(&self, viewer: MemberId, feed: Feed) -> Option<Update> {
        let (gathering, diaries) = match self {
            Self::Own(own) => return Some(Update::Own(own.clone())),
            Self::Crowd(players) => return Some(Update::Crowd(*players)),
            Self::Gathering { gathering, players, diaries } if players.contains(&viewer) => {
                (gathering, diaries)
            }
            Self::Gathering { .. } | Self::Gone => return None,
        };
        Some(match (&**gathering, feed) {
            (Gathering::Group(group), Feed::Brief(id, day)) => {
                Update::Brief(group.brief(id, viewer, day, diaries))
            }
            (Gathering::Group(group), Feed::Table(id, day)) => {
                Update::Table(group.table(id, viewer, day, diaries))
            }
            (Gathering::Group(group), Feed::Results(id)) => {
                Update::Results(group.results(id, viewer, diaries)?)
            }
            (Gathering::Room(room), Feed::Room(id)) => Update::Room(room.view(id, viewer)),
            (Gathering::Match(game), Feed::Match(id)) => Update::Match(game.view(id, viewer)),
            _ => return None,
        })
    }
}
