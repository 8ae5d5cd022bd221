use serde::{Deserialize, Serialize};

use super::{GroupAction, Label, MemberId, PartyId, RoomAction, RoomSettings, RoundSetup};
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
    /// With no nickname, the host only watches.
    OpenRoom {
        id: PartyId,
        rounds: Vec<RoundSetup>,
        nickname: Option<Label>,
        #[serde(default)]
        title: Option<Label>,
        #[serde(default)]
        settings: RoomSettings,
    },
    Group {
        id: PartyId,
        action: GroupAction,
    },
    Room {
        id: PartyId,
        action: RoomAction,
    },
    /// A slow match against a member of a group.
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
