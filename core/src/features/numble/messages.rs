//! What goes into Numble, and what comes out.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Ending;
use crate::{
    features::{
        GameContext,
        review::{self, Review},
    },
    rules::{
        guessing::Tip,
        marks::Clue,
        numble::{BadCode, Edit, Game, Key, Outcome, PuzzleNumber, Refusal, Variant},
    },
    save::games::numble::Saved,
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Job>;
pub(super) type Job = review::Job<Game>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Key(Key),
    /// Ends the game as a loss. In a sprint, it skips the board.
    GiveUp,
    /// For a challenge, it sends the game back.
    Share,
    /// Switch to the puzzle that the View offers.
    TakeOffer,
    HelpSeen(Variant),
    /// Today's puzzle of a variant that has a daily. Of any other, practice.
    Play(Variant),
    /// The open practice board, or a new one.
    Practise(Variant),
    /// With some of `+-*/`.
    StartSprint(String),
    /// Until the next key.
    PauseSprint,
    ResumeSprint,
    /// Ask for the archive's month that has this date, or else today.
    Browse(Variant, Option<NaiveDate>),
    OpenDay(Variant, PuzzleNumber),
    Hint,
    /// Ask for the analysis of the finished game on screen.
    Coach,
    /// Ask for the advanced statistics of the category on screen.
    Insights,
    /// A code or a link.
    OpenChallenge(String),
    ResumeChallenge,
    /// Ask for the code of an equation, as the player typed it.
    MakePuzzle(String),
    /// Ask for the code of the finished game on screen.
    PassOn,
    CopyCode,
    CopyLink,
    /// The offer was seen, whatever came of it.
    SafekeepingOffered,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    Edited(Edit),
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
    Review(Review),
    CodeMade(String),
    BadCode(BadCode),
    BadPuzzle(Refusal),

    GaveUp,
    /// A board of a sprint has ended, and the next is on screen.
    SprintStep(Ending),
    SprintOver,
}

impl Cue {
    pub(super) fn after_guess(game: &Game) -> Self {
        let row = game.guesses().len() - 1;
        let clues = game.boards().into_iter().filter_map(|rows| rows.into_iter().nth(row));
        Self::Marked { row, clues: clues.flatten().collect(), outcome: game.outcome() }
    }
}
