//! What goes into Lingo, and what comes out.

use std::{cell::LazyCell, convert::Infallible};

use serde::{Deserialize, Serialize};

use super::view::Career;
use crate::{
    features::GameContext,
    online::{Move, Refusal, SessionEvent, together::GatheringId},
    rules::{
        lingo::{Length, Lexicon, Outcome, Word},
        marks::Clue,
    },
    save::games::lingo::Saved,
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Infallible>;

/// Read when the first word is dealt.
pub(super) type Words = LazyCell<Lexicon>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A solo run, on the server if that is there. An open run ends, and counts as it stands.
    Start(Length),
    /// The text of the active row, as it was typed.
    Guess(String),
    NextWord,
    Share,
    /// Opens a word's entry in Tēzaurs.
    LookUp(Word),
    ShowLetterPanel(bool),
    /// Goes to the page where matches are found, or back to solo play.
    ShowLobby(bool),
    Seek(Seek),
    /// Leaves the queue, or withdraws the code.
    Cancel,
    CopyCode,
    /// The code as a link, which names the server too.
    CopyLink,
    /// Whether to use the server that a link named.
    AnswerInvitation(bool),
    Play(Move),
    /// Goes to the word of the day, or back from it.
    ShowDaily(bool),
    /// Goes to a slow match, or back to the lobby.
    ShowSlow(Option<GatheringId>),
    /// Asks for what the finished matches add up to.
    Career,
}

/// Whom to play against.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seek {
    Ranked,
    /// Gets a code to give to a friend.
    Invite,
    /// A friend's code or link, as it was typed.
    Join(String),
    Bot,
    /// Gets a code for a slow match.
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A row that costs nothing. With `by_one`, all it lacks is the first letter, whose hint was
    /// taken for a typed one.
    TooShort {
        by_one: bool,
    },
    /// A guess in a solo run is saved, and its marks are in the View.
    Marked {
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
        is_last: bool,
    },
    Refused(Refusal),
    InMatch(SessionEvent),
    /// A match was declined, or a player was not ready in time.
    NotStarted,
    /// The player has tried to join by the code that is meant for their friend.
    OwnInvitation,
    Career(Box<Career>),
}
