//! What the server needs of a group, a room or a slow match, whichever it is.

use serde::{Deserialize, Serialize};

use super::{Group, MemberId, PartyKind, Room, SlowMatch};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Group(Group),
    Room(Room),
    Match(SlowMatch),
}

impl Party {
    pub fn kind(&self) -> PartyKind {
        match self {
            Self::Group(_) => PartyKind::Group,
            Self::Room(_) => PartyKind::Room,
            Self::Match(_) => PartyKind::Match,
        }
    }

    /// By which it can be joined.
    pub fn code(&self) -> Option<String> {
        match self {
            Self::Group(group) => Some(group.code.to_string()),
            Self::Room(room) => Some(room.code.to_string()),
            Self::Match(SlowMatch::Invitation { code, .. }) => Some(code.to_string()),
            Self::Match(_) => None,
        }
    }

    /// Who may see it and act in it. With nobody, it is to be deleted.
    pub fn players(&self) -> Vec<MemberId> {
        match self {
            Self::Group(group) => group.members.iter().map(|member| member.id).collect(),
            Self::Room(Room { host: Some(host), seats, .. }) => {
                seats.iter().map(|seat| seat.id).filter(|id| id != host).chain([*host]).collect()
            }
            Self::Room(_) => Vec::new(),
            Self::Match(game) => game.players(),
        }
    }

    /// Those who have left it, and whose names it still holds.
    pub fn former_players(&self) -> Vec<MemberId> {
        let Self::Match(game @ SlowMatch::Match { players, .. }) = self else { return Vec::new() };
        players.iter().copied().filter(|id| !game.players().contains(id)).collect()
    }

    /// When [`tick`](Self::tick) next has something to do.
    pub fn due_ms(&self) -> Option<u64> {
        match self {
            Self::Group(_) => None,
            Self::Room(room) => Some(room.due_ms()),
            Self::Match(game) => game.due_ms(),
        }
    }

    pub fn tick(&mut self, now_ms: u64) {
        match self {
            Self::Group(_) => {}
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
            Self::Group(_) | Self::Match(_) => {}
        }
    }

    /// Takes a player out, with all that it has of them.
    pub fn forget(&mut self, id: MemberId, now_ms: u64) {
        match self {
            Self::Group(group) => group.remove(id),
            Self::Room(room) => room.remove(id, now_ms),
            Self::Match(game) => game.forget(id, now_ms),
        }
    }
}
