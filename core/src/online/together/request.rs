use serde::{Deserialize, Serialize};

use super::{
    FriendAction, GroupAction, Label, Locale, MemberId, PartyId, RoomAction, RoomSettings,
    RoundSetup,
};
use crate::rules::{
    lingo::{WordLanguage, versus::Move},
    numble::PuzzleNumber,
};

/// Each can be sent again when its answer was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    MakeGroup {
        id: PartyId,
        name: Label,
        nickname: Label,
        /// The member's own date.
        today: Option<PuzzleNumber>,
    },
    OpenRoom(Opening),
    Group {
        id: PartyId,
        action: GroupAction,
    },
    Room {
        id: PartyId,
        action: RoomAction,
    },
    Friend {
        id: PartyId,
        action: FriendAction,
    },
    /// A slow match against a member of a group, or the other of a friendship.
    Challenge {
        id: PartyId,
        opponent: (PartyId, MemberId),
        language: WordLanguage,
    },
    /// Any move withdraws an invitation.
    Match {
        id: PartyId,
        turn: u32,
        action: Move,
    },
}

/// A new room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub id: PartyId,
    pub rounds: Vec<RoundSetup>,
    /// With none, the host only watches.
    pub nickname: Option<Label>,
    #[serde(default)]
    pub title: Option<Label>,
    #[serde(default)]
    pub settings: RoomSettings,
    #[serde(default)]
    pub locale: Locale,
    /// The room whose players go on to this game: the host's live one, or one between friends.
    /// Or else a friendship, whose two are seated.
    #[serde(default)]
    pub after: Option<PartyId>,
}

impl Opening {
    /// Of a live room with the usual settings, whose host only watches.
    pub fn new(id: PartyId, rounds: Vec<RoundSetup>) -> Self {
        let (nickname, title, settings, locale, after) = Default::default();
        Self { id, rounds, nickname, title, settings, locale, after }
    }
}
