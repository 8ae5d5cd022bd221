//! What goes into the screen, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::{OwnPuzzles, PastRound};
use crate::{
    features::GameContext,
    online::{
        Refusal,
        together::{
            Contest, EndedBoard, FriendAction, MemberId, PartyId, Period, Results, RoomSettings,
            Scoring, Spreadsheet,
        },
    },
    puzzle::Lesson,
    rules::{Seed, marks::Clue, numble},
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
    /// The player has read that a group or a room is gone.
    ForgetLost(PartyId),
    MakeGroup {
        name: String,
        nickname: String,
    },
    /// With no nickname, the host only watches. The lesson need not be a kept one.
    OpenRoom {
        lesson: Box<Lesson>,
        nickname: Option<String>,
    },
    Lesson(LessonEvent),
    /// Answers whether to leave the player's room for another.
    ChangeRoom(bool),
    ShowOverview,
    ShowGroup(PartyId),
    /// The live one.
    ShowRoom,
    ShowPacedRoom(PartyId),
    ShowReports,
    ShowReport(PartyId),
    DeleteReport(PartyId),
    /// It is filled where it is asked for, so that an invitation's page need not load the code.
    SaveFile {
        /// Without an extension.
        name: String,
        spreadsheet: Spreadsheet,
    },
    /// Asks for the player's rounds in rooms.
    ListPastRounds,
    Friend(FriendEvent),
    Group(GroupEvent),
    Room(RoomEvent),
    /// That of the group or the room on screen.
    ShareLink,
}

/// A lesson is named by the id of its latest version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonEvent {
    /// Keeps the list that the host has typed so far.
    Type(OwnPuzzles),
    Keep {
        lesson: Box<Lesson>,
        replaces: Option<Seed>,
    },
    Delete(Seed),
    /// Asks for the whole of it.
    Load(Seed),
    /// Copies the link that has this [code](Lesson::code).
    Share(String),
    /// The lesson that a link brought has been shown.
    CloseOffer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LessonCue {
    Loaded(Seed, Box<Lesson>),
    Kept(Seed),
    /// The player has as many as they may.
    TooMany,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FriendEvent {
    /// Makes a game and its link. It is also the agreement to the server.
    Invite {
        contest: Contest,
        nickname: String,
    },
    /// To the game that the two of this friendship played last, unless that is still open.
    Challenge(PartyId),
    Act(PartyId, FriendAction),
    ShowBoard(PartyId),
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
    /// Another race against the same friend, or the one that they have begun.
    Rematch,
    EndRound,
    SkipRound,
    Pause(bool),
    AddTime {
        seconds: u32,
    },
    Lock(bool),
    Configure(RoomSettings),
    Rename {
        id: MemberId,
        pupil: u32,
        nickname: String,
    },
    Remove {
        id: MemberId,
        pupil: u32,
    },
    Readmit {
        id: MemberId,
        pupil: u32,
    },
    /// Gives the device to the pupil of this name.
    HandOver(String),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Refused(Refusal),
    Done(Done),
    /// A bare code names no server, and none is in use.
    NoServer,
    Lesson(LessonCue),
    /// A group's, which the player has asked to export.
    Results(Box<Results>),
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
    DeviceHandedOver,
    ReportDeleted,
}
