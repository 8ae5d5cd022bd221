//! What the Lingo screen shows.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Board;
use crate::{
    features::PuzzleView,
    online::{
        Lobby, MatchRecord, MatchView, Profile, RoundView, ServerAddress,
        together::{Friend, SlowView},
    },
    puzzle::Score,
    rules::{
        Seed,
        guessing::Tip,
        lingo::{Game, Length, Outcome, TopRun, Word, WordLanguage, points_for_row},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The server's name for the player, or else this device's.
    pub name: String,
    pub stage: Stage,
    /// The code of a link to the slow match on screen.
    pub place: Option<String>,
    /// What the active row held when its board was last on screen.
    pub typed: String,
    /// A match against the bot waits to be continued.
    pub has_paused_bot: bool,
    /// A link invites the player to this server, which they have yet to agree to.
    pub invited_to: Option<ServerAddress>,
    pub letter_panel: bool,
    /// Those of the board on screen, or else the chosen ones.
    pub words: WordLanguage,
    /// The local top 25 of each length, with those words.
    pub top: Vec<(Length, Vec<TopRun>)>,
    /// The id of the last run, to pick it out there.
    pub latest: Option<Seed>,
    /// The link for the code that the lobby shows.
    pub invitation: Option<String>,
    /// In the lobby. Those with news come first.
    pub slow_matches: Vec<SlowView>,
    pub players_online: Option<u32>,
    /// With the chosen words.
    pub profile: Option<Profile>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// No game is on screen.
    Welcome,
    /// The run is on the server, which has not sent it yet.
    AwaitingRun,
    Solo(Solo),
    Lobby(Lobby),
    Versus(Box<Versus>),
    /// A match is open on the server, which is out of reach.
    AwaitingMatch,
    Word(Box<SingleWord>),
}

impl Stage {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Welcome | Self::AwaitingRun | Self::AwaitingMatch | Self::Lobby(_) => None,
            Self::Solo(solo) => Some(&solo.board),
            Self::Word(word) => Some(&word.board),
            Self::Versus(versus) => versus.board.as_ref(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub board: Board,
    /// The run is over at 0.
    pub hearts: u32,
    pub score: u32,
    pub words_solved: u32,
    pub ending: Option<Ending>,
    /// Where a run that is over stands in the local top 25, from 1.
    pub place: Option<usize>,
    /// The server keeps the words and the score.
    pub is_online: bool,
}

/// A day's word, a friend's, or one for practice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SingleWord {
    pub about: PuzzleView,
    pub board: Board,
    pub ending: Option<Ending>,
    /// Hard mode as the first guess fixed it, or else as it is set.
    pub hard: bool,
    /// `None` for a word that takes no hints.
    pub has_hint: Option<bool>,
    pub tips: Vec<Tip>,
    /// For a player who has asked to see it.
    pub time_ms: Option<u32>,
    /// It is the player's first.
    pub shows_rules: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    /// After each of the latest ranked matches with the chosen words, oldest first.
    pub ratings: Vec<i32>,
    /// Those met most often come first.
    pub opponents: Vec<HeadToHead>,
    /// The latest first.
    pub matches: Vec<(NaiveDate, MatchRecord)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    /// `None` is the bot.
    pub name: Option<String>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// How a word ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Word,
}

impl Ending {
    pub(super) fn of(word: &Game) -> Option<Self> {
        Some(Self { outcome: word.outcome()?, answer: word.answer().clone() })
    }

    pub(super) fn remembered(word: &Game, score: Score) -> Self {
        let outcome = match score {
            Score::Guesses(row) => Outcome::Solved { points: points_for_row(row as usize) },
            _ => Outcome::Missed,
        };
        Self { outcome, answer: word.answer().clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub game: MatchView,
    /// `None` before the first round.
    pub board: Option<Board>,
    /// Of a slow match, whose last round may have ended unseen.
    pub previous: Option<RoundView>,
    pub friend: Option<Friend>,
}

/// Lingo, for Home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub rating: Option<i32>,
    pub best_score: Option<u32>,
    /// The score of a run that waits to be continued.
    pub open_score: Option<u32>,
    /// An opponent is waiting, and the clock runs.
    pub in_match: bool,
}
