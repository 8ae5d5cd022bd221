//! What goes into the screen, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{BadSetup, OwnPuzzles, PastRound, Setup};
use crate::{
    features::GameContext,
    online::{
        Refusal,
        together::{EndedBoard, MemberId, PartyId, Period, Scoring},
    },
    rules::{marks::Clue, numble},
    save::games::together::Saved,
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Infallible>;

/// Every text is as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Answers the invitation. The nickname is for a group or a room.
    Accept {
        nickname: String,
    },
    Decline,
    /// Any code or link.
    Enter {
        text: String,
        nickname: String,
    },
    /// The player has read that a group is gone.
    ForgetGroup(PartyId),
    MakeGroup {
        name: String,
        nickname: String,
    },
    /// With no nickname, the host only watches.
    OpenRoom {
        setup: Setup,
        nickname: Option<String>,
    },
    /// Keeps what the host has typed so far.
    EditPuzzles(OwnPuzzles),
    /// Answers whether to leave the player's room for another.
    ChangeRoom(bool),
    ShowOverview,
    ShowGroup(PartyId),
    ShowRoom,
    /// Asks for the player's rounds in rooms.
    ListPastRounds,
    Group(GroupEvent),
    Room(RoomEvent),
    /// That of the group or the room on screen.
    ShareLink,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupEvent {
    /// The week or the month that has this day, or else the current one.
    Show(Period, Option<numble::PuzzleNumber>),
    ShareDay,
    Export,
    Challenge(MemberId),
    SetNickname(String),
    Rename(String),
    SetScoring(Scoring),
    Remove(MemberId),
    RenewLink,
    HandOver(MemberId),
    Leave,
    Delete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomEvent {
    /// At an equation.
    Key(numble::Key),
    /// The letters that the active row of a word now holds.
    Typing(String),
    /// The text of the active row, as it was typed.
    Word(String),
    Tap {
        cell: usize,
    },
    /// Gives up a sprint's board.
    Skip,
    Next,
    EndRound,
    Remove(MemberId),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Refused(Refusal),
    Done(Done),
    /// A bare code names no server, and none is in use.
    NoServer,
    BadSetup(BadSetup),
    /// The room has closed, or its host has removed the player.
    RoomGone,
    BadEquation(numble::Refusal),
    Edited(numble::Edit),
    ShortWord,
    SprintStep(EndedBoard),
    PastRounds(Vec<PastRound>),
    Marked {
        row: usize,
        clues: Vec<Clue>,
    },
    Popped {
        number: u8,
        of: u8,
    },
    Reshuffled,
    Exploded {
        cell: usize,
    },
}

/// What the server has done at the player's request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Done {
    Renamed,
    ScoringSet,
    Removed,
    LinkRenewed,
    HandedOver,
    Left,
    Deleted,
}
