use serde::{Deserialize, Serialize};

use super::{DailyResult, GroupAction, JoinCode, Label, MemberId, PartyId, Plan, RoomAction};
use crate::rules::lingo::versus::Move;

/// Each can be sent again when its answer was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    MakeGroup {
        id: PartyId,
        name: Label,
        nickname: Label,
    },
    /// With no nickname, the host only watches.
    OpenRoom {
        id: PartyId,
        plan: Plan,
        nickname: Option<Label>,
    },
    Join {
        code: JoinCode,
        nickname: Label,
    },
    Group {
        id: PartyId,
        action: GroupAction,
    },
    Room {
        id: PartyId,
        action: RoomAction,
    },
    /// A slow match against a member of a group, or against whoever is given its code.
    Challenge {
        id: PartyId,
        opponent: Option<(PartyId, MemberId)>,
    },
    /// Any move withdraws an invitation.
    Match {
        id: PartyId,
        turn: u32,
        action: Move,
    },
    Results(Vec<DailyResult>),
}
