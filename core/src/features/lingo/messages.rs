//! What goes into Lingo, and what comes out.

use chrono::NaiveDate;

use serde::{Deserialize, Serialize};

use super::view::Career;
use crate::{
    features::{
        GameContext,
        review::{self, Review},
    },
    online::{
        Move, Refusal, SessionEvent,
        together::{PartyId, Reaction},
    },
    puzzle::Source,
    rules::{
        guessing::{Tip, UnusedClue},
        lingo::{Game, Length, Lexicon, Outcome, Word, WordLanguage},
        marks::Clue,
        numble::PuzzleNumber,
    },
    save::games::lingo::Saved,
};

pub(super) type Context<'a> = GameContext<'a, Saved, Cue, Job>;
pub(super) type Job = review::Job<(Game, &'static Lexicon)>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A solo run, on the server if that is there. An open run ends, and counts as it stands.
    Start(Length),
    /// The letters that the active row now holds.
    Typing(String),
    /// The text of the active row, as it was typed.
    Guess(String),
    NextWord,
    Share,
    /// Opens a word's entry in the dictionary of its language.
    LookUp(WordLanguage, Word),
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
    /// Goes to today's word, or back from any word that is played by itself.
    ShowDaily(bool),
    /// Goes to the word that the View offers.
    TakeOffer,
    /// Goes to a slow match, or back to the lobby.
    ShowSlow(Option<PartyId>),
    /// To the friend in a slow match.
    React(Reaction),
    /// Asks for what the finished matches add up to.
    Career,
    /// Shows the answer of a word that is played alone. It counts as missed.
    GiveUp,
    /// Copies a link that sets this word for a friend.
    SetWord(String),
    /// Shares a link to the finished word on screen, with the player's guesses.
    PassOn,
    /// Goes to the open practice word, or to a new one.
    Practise,
    Hint,
    /// Asks for the archive's month that has this date, or else today.
    Browse(Option<NaiveDate>),
    OpenDay(PuzzleNumber),
    /// Asks for the analysis of the finished word on screen.
    Coach,
    /// Asks for the statistics and trends of five-letter words.
    Insights(Source),
    RulesSeen,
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
    /// A move in solo play is saved, and its marks are in the View. Giving up has no clues.
    Marked {
        clues: Vec<Clue>,
        outcome: Option<Outcome>,
        is_last: bool,
    },
    Refused(Refusal),
    /// It was made offline, and goes when the server is back.
    SlowGuessWaits,
    /// It may be of a match that is not on screen.
    SlowGuessRefused(Refusal),
    InMatch(SessionEvent),
    /// A match was declined, or a player was not ready in time.
    NotStarted,
    /// The player has tried to join by the code that is meant for their friend.
    OwnInvitation,
    Career(Box<Career>),
    /// What was typed for a friend is not five, seven or nine letters and nothing else.
    NotAWord,
    /// This and the next cost no row.
    UnknownWord,
    Hard(UnusedClue),
    Hinted(Tip),
    Review(Review),
}

impl Cue {
    pub(super) fn after_move(word: &Game, is_last: bool) -> Self {
        let clues = word.rows().pop().filter(|_| !word.gave_up()).unwrap_or_default();
        Self::Marked { clues, outcome: word.outcome(), is_last }
    }
}
