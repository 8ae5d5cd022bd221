//! What the Lingo screen shows.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::{
    online::{Lobby, MatchView, ServerAddress},
    rules::{
        Seed,
        lingo::{Length, Outcome, TopRun, Word},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The server's name for the player, or else this device's.
    pub name: String,
    pub stage: Stage,
    /// A link invites the player to this server, which they have yet to agree to.
    pub invited_to: Option<ServerAddress>,
    pub letter_panel: bool,
    /// The local top 25 of each length.
    pub top: Vec<(Length, Vec<TopRun>)>,
    /// The id of the last run, to pick it out there.
    pub latest: Option<Seed>,
    /// The link for the code that the lobby shows.
    pub invitation: Option<String>,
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
}

impl Stage {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Welcome | Self::AwaitingRun | Self::AwaitingMatch | Self::Lobby(_) => None,
            Self::Solo(solo) => Some(&solo.board),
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
    pub is_served: bool,
}

/// How a word ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub game: MatchView,
    /// `None` before the first round.
    pub board: Option<Board>,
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
