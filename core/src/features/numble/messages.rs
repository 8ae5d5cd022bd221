//! What goes into Numble, and what comes out.

use std::sync::Arc;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Ending, Month};
use crate::{
    features::GameContext,
    rules::{
        marks::Clue,
        numble::{Analysis, BadCode, Game, Insights, Mode, Outcome, PuzzleNumber, Refusal, Tip},
    },
    save::{History, games::numble::Saved},
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Job>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Type(char),
    Backspace,
    Enter,
    Share,
    /// Switch to the puzzle that the View offers.
    TakeOffer,
    HelpSeen,
    /// Switch to a mode's open board. Practice deals one if there is none.
    Play(Mode),
    /// Ask for the archive's month that has this date, or else today.
    Browse(Option<NaiveDate>),
    OpenPuzzle(PuzzleNumber),
    Hint,
    /// Ask for the analysis of the finished game on screen.
    Coach,
    /// Ask for the advanced statistics of the mode on screen.
    Insights,
    /// A code or a link.
    OpenChallenge(String),
    /// Ask for the code of an equation, as the player typed it.
    MakePuzzle(String),
    /// Ask for the code of the finished game on screen.
    PassOn,
    CopyCode,
    CopyLink,
    /// The offer was seen, whatever came of it.
    SafekeepingOffered,
    /// To a tile of the active row.
    MoveCursor(usize),
    CursorLeft,
    CursorRight,
    /// Ends the game as a loss. In a sprint, it skips the board.
    GiveUp,
    /// As `Browse` and `OpenPuzzle`, in Pro's archive.
    BrowsePro(Option<NaiveDate>),
    OpenPro(PuzzleNumber),
    /// With some of `+-*/`.
    StartSprint(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Typed(char),
    Erased(char),
    /// `=` was typed on the wrong tile. `tile` counts from 1.
    EqualsBelongs {
        tile: usize,
    },
    Refused(Refusal),
    /// A guess is saved, and its marks are in the View.
    Marked {
        row: usize,
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
    },
    Hinted(Tip),
    /// The board that was asked for is on screen.
    Opened,
    Month(Month),
    Insights(Box<Insights>),
    CodeMade(String),
    BadCode(BadCode),
    BadPuzzle(Refusal),
    /// `board` is the [`Board::serial`](super::Board::serial) that it is about.
    Analysed {
        board: u32,
        analysis: Analysis,
    },
    GaveUp,
    /// A board of a sprint has ended, and the next is on screen.
    SprintStep(Ending),
    SprintOver,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    Coach { board: u32, game: Game },
    Insights { history: Arc<History>, mode: Mode, today: NaiveDate },
}
