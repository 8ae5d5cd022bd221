//! What the screen shows.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Invitation, OwnPuzzles};
use crate::{
    online::together::{
        Contest, Friend, GroupSummary, JoinCode, Label, News, Pace, PartyId, Period, Report,
        ReportSummary, RoomView, Table,
    },
    puzzle::{Ruleset, Score},
    rules::{
        Seed,
        bubble::Cell,
        numble::{BoardView, PuzzleNumber},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub page: Page,
    /// The code of the group or the room on screen.
    pub place: Option<String>,
    /// On the overview.
    pub friends: Vec<Friend>,
    /// There too: the slow matches that go by nicknames.
    pub boards: Vec<ListedBoard>,
    /// The last that the player typed.
    pub nickname: String,
    /// A request is on its way.
    pub is_busy: bool,
    pub lost: Vec<Lost>,
    pub has_past_rounds: bool,
    /// On the overview. The first to close is first.
    pub paced_rooms: Vec<ListedRoom>,
    /// How many the server keeps for the player.
    pub reports: u32,
    pub own_puzzles: Option<OwnPuzzles>,
    /// The latest first.
    pub lessons: Vec<ListedLesson>,
    /// The [code](crate::puzzle::Lesson::code) of a lesson that a link has brought.
    pub offered_lesson: Option<String>,
    /// The player is asked before another room takes the place of theirs.
    pub at_stake: Option<AtStake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedLesson {
    pub id: Seed,
    pub name: String,
    pub puzzles: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AtStake {
    /// The room that they host, which ends for everyone.
    Room,
    /// The game that they host, whose players go on to the next.
    Game,
    Points,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRoom {
    pub id: PartyId,
    pub race: Option<ListedRace>,
    pub title: Option<Label>,
    pub ruleset: Ruleset,
    pub pace: Pace,
    pub last_day: Option<NaiveDate>,
    pub is_host: bool,
    /// The player's own rounds, or for a host who does not play, the pupils who have played them all.
    pub done: u32,
    pub of: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Farewell {
    Closed,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Page {
    Overview {
        groups: Vec<GroupSummary>,
        room: Option<JoinCode>,
    },
    Invitation(Invitation),
    /// A group or a room is on its way.
    Waiting,
    Group(Box<GroupPage>),
    Room(Box<RoomPage>),
    Inviting(InvitingPage),
    /// In place of a room that is gone.
    Farewell(Farewell),
    Reports(Vec<ReportSummary>),
    Report(Box<Report>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupPage {
    pub table: Table,
    pub period: Period,
    /// The table is of a week or a month that is over, or of a day before yesterday.
    pub is_past: bool,
    /// A day of the week or the month before the table's, if the group had one.
    pub earlier: Option<PuzzleNumber>,
    pub later: Option<PuzzleNumber>,
    /// The dailies that count, and that the player can still play today.
    pub unplayed: Vec<Ruleset>,
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomPage {
    pub room: RoomView,
    /// In a race.
    pub friend: Option<Friend>,
    pub link: String,
    /// The player's board, in a round of Numble.
    pub equation: Option<BoardView>,
    /// What the active row of a word held when it was last on screen.
    pub typed: String,
    /// A guess whose marks wait for the server.
    pub waiting: Option<String>,
    /// The player's grid, which waits for nothing.
    pub cells: Vec<Cell>,
    pub next_number: u8,
    /// For the first letter, and those found in place.
    pub hints: Vec<Option<char>>,
}

/// Playing together, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    /// The group in which the most have played today.
    pub group: Option<GroupSummary>,
    pub is_in_room: bool,
    pub lost: Option<Lost>,
}

/// A group or a room that the player is no longer in, through no act of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lost {
    pub id: PartyId,
    pub name: String,
    pub is_room: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRound {
    pub date: NaiveDate,
    pub result: PastResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PastResult {
    Puzzle { ruleset: Ruleset, answers: Vec<String>, score: Score },
    Sprint { solved: u32 },
}

/// A slow match that waits for its guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InvitingPage {
    pub code: JoinCode,
    pub link: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedRace {
    pub contest: Contest,
    /// Once they have joined, and whether they have finished.
    pub rival: Option<(Label, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListedBoard {
    pub id: PartyId,
    /// Once they have joined.
    pub rival: Option<Label>,
    pub news: Option<News>,
}
