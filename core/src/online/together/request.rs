use serde::{Deserialize, Serialize};

use super::{DailyResult, GatheringId, GroupAction, JoinCode, Label, MemberId, Plan, RoomAction};
use crate::rules::lingo::versus::Move;

/// Each can be sent again when its answer was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    MakeGroup {
        id: GatheringId,
        name: Label,
        nickname: Label,
    },
    /// With no nickname, the host only watches.
    OpenRoom {
        id: GatheringId,
        plan: Plan,
        nickname: Option<Label>,
    },
    Join {
        code: JoinCode,
        nickname: Label,
    },
    Group {
        id: GatheringId,
        action: GroupAction,
    },
    Room {
        id: GatheringId,
        action: RoomAction,
    },
    /// A slow match against a member of a group, or against whoever is given its code.
    Challenge {
        id: GatheringId,
        opponent: Option<(GatheringId, MemberId)>,
    },
    /// Any move withdraws an invitation.
    Match {
        id: GatheringId,
        turn: u32,
        action: Move,
    },
    Results(Vec<DailyResult>),
}
