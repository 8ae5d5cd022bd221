//! What can be done in a room. Each action can be sent again when its answer was lost.

use serde::{Deserialize, Serialize};

use super::{Label, MemberId, RoomSettings};
use crate::rules::bubble::Tap;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomAction {
    /// `row` counts from 0.
    Guess {
        round: u32,
        row: usize,
        text: String,
    },
    /// All of the round so far.
    Taps {
        round: u32,
        taps: Vec<Tap>,
    },
    /// One that the device has refused, for the report. It costs no row.
    FalseEquation {
        round: u32,
        text: String,
    },
    /// Gives a shared device to another pupil, or back to one who has had it.
    HandOver(Label),
    /// A host who leaves closes the room, unless it is between friends.
    Leave,
    /// Starts the round after this one, or the podium. In a live room it is the host's, as are the rest.
    Next {
        after: u32,
    },
    EndRound(u32),
    /// Goes on as if the round had not been.
    SkipRound(u32),
    Pause {
        round: u32,
        is_paused: bool,
    },
    /// `total_s` is all that the round has been given beyond its time.
    AddTime {
        round: u32,
        total_s: u32,
    },
    Lock(bool),
    /// A round's time holds from the next one. Of the pace, only homework's days can change.
    Configure(RoomSettings),
    Rename {
        id: MemberId,
        pupil: u32,
        nickname: Label,
    },
    /// The other pupils of that device keep their results, and can come back under their names.
    Remove {
        id: MemberId,
        pupil: u32,
    },
    /// Undoes a removal.
    Readmit {
        id: MemberId,
        pupil: u32,
    },
    /// Closes the room if it is open, and erases its report.
    Delete,
}

impl RoomAction {
    /// The name that it would show to others.
    pub fn nickname_mut(&mut self) -> Option<&mut Label> {
        match self {
            Self::HandOver(nickname) | Self::Rename { nickname, .. } => Some(nickname),
            _ => None,
        }
    }
}
