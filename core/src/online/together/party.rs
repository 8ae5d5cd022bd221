//! What the server needs of a group, a room, a slow match or a friendship, whichever it is.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Duel, Friendship, Group, Label, MemberId, PartyKind, Room, SlowMatch, seat::Presence};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "few are in memory at once")]
pub enum Party {
    Group(Group),
    Room(Room),
    Match(SlowMatch),
    Friendship(Friendship),
}

/// What somebody is to a party that names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player(PartyKind),
    /// From a room that is still open.
    Removed,
    Former,
}

impl Role {
    /// As it is stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Player(kind) => kind.name(),
            Self::Removed => "removed",
            Self::Former => "former",
        }
    }

    pub fn named(name: &str) -> Self {
        let mut known = PartyKind::ALL.map(Self::Player).into_iter().chain([Self::Removed]);
        known.find(|role| role.name() == name).unwrap_or(Self::Former)
    }
}

impl Party {
    pub fn kind(&self) -> PartyKind {
        match self {
            Self::Group(_) => PartyKind::Group,
            Self::Room(room) => room.kind(),
            Self::Match(_) => PartyKind::Match,
            Self::Friendship(_) => PartyKind::Friendship,
        }
    }

    /// By which it can be joined.
    pub fn code(&self) -> Option<String> {
        match self {
            Self::Group(group) => Some(group.code.to_string()),
            Self::Room(room) => room.is_open().then(|| room.code.to_string()),
            Self::Match(game) => game.code().map(ToString::to_string),
            Self::Friendship(_) => None,
        }
    }

    /// If it is a game between two who go by nicknames.
    pub fn duel(&self) -> Option<Duel> {
        match self {
            Self::Room(room) => room.duel(),
            Self::Match(game) => game.duel(),
            Self::Group(_) | Self::Friendship(_) => None,
        }
    }

    /// In a party whose players may challenge each other.
    pub fn nickname(&self, id: MemberId) -> Option<Label> {
        match self {
            Self::Group(group) => group.nickname(id).cloned(),
            Self::Friendship(it) => Some(it.players().into_iter().find(|it| it.0 == id)?.1),
            Self::Room(_) | Self::Match(_) => None,
        }
    }

    /// Who may see it and act in it. With nobody, it is to be deleted.
    pub fn players(&self) -> Vec<MemberId> {
        match self {
            Self::Group(group) => group.members.iter().map(|member| member.id).collect(),
            Self::Room(room @ Room { host: Some(host), seats, .. }) => {
                let seated = seats.iter().filter(|seat| seat.is_in() && room.is_open());
                seated.map(|seat| seat.id).filter(|id| id != host).chain([*host]).collect()
            }
            Self::Room(_) => Vec::new(),
            Self::Match(game) => game.players(),
            Self::Friendship(it) => it.players().into_iter().map(|(id, _)| id).collect(),
        }
    }

    /// Everybody of whom it holds anything, once each.
    pub fn participants(&self) -> BTreeMap<MemberId, Role> {
        let mut all = BTreeMap::from_iter(match self {
            Self::Match(SlowMatch::Match { players, .. }) => {
                players.map(|id| (id, Role::Former)).into()
            }
            Self::Room(room @ Room { host: Some(_), .. }) => {
                Vec::from_iter(room.seats.iter().map(|seat| {
                    let is_removed = seat.presence == Presence::Removed && room.is_open();
                    (seat.id, if is_removed { Role::Removed } else { Role::Former })
                }))
            }
            _ => Vec::new(),
        });
        all.extend(self.players().into_iter().map(|id| (id, Role::Player(self.kind()))));
        all
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn due_ms(&self) -> Option<u64> {
        match self {
            Self::Group(_) => None,
            Self::Room(room) => Some(room.due_ms()),
            Self::Match(game) => game.due_ms(),
            Self::Friendship(friendship) => Some(friendship.due_ms()),
        }
    }

    pub fn tick(&mut self, now_ms: u64) {
        match self {
            Self::Friendship(friendship) if now_ms >= friendship.due_ms() => friendship.end(),
            Self::Group(_) | Self::Friendship(_) => {}
            Self::Room(room) => room.tick(now_ms),
            Self::Match(game) => game.tick(now_ms),
        }
    }

    /// Nobody loses time to a node that was down while the clock ran.
    pub fn resume(&mut self, down_since_ms: u64, now_ms: u64) {
        match self {
            Self::Room(room) => room.resume(down_since_ms, now_ms),
            Self::Match(SlowMatch::Match { game, .. }) => {
                game.postpone(now_ms.saturating_sub(down_since_ms))
            }
            Self::Group(_) | Self::Match(_) | Self::Friendship(_) => {}
        }
    }

    /// Takes a player out, with all that it has of them.
    pub fn forget(&mut self, id: MemberId, now_ms: u64) {
        match self {
            Self::Group(group) => group.remove(id),
            Self::Room(room) => room.forget(id, now_ms),
            Self::Match(game) => game.forget(id, now_ms),
            Self::Friendship(friendship) => friendship.end(),
        }
    }
}
