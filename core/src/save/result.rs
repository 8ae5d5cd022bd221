use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Board, Route};
use crate::{
    puzzle::{Game, Lesson},
    rules::{
        Seed, bubble,
        lingo::{Length, Run, WordLanguage, run::RunView, versus::MatchRecord},
        numble::Sprint,
    },
};

/// A finished game. It never changes, so histories merge as sets of ids.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub(crate) id: Seed,
    pub(crate) unix_ms: i64,
    /// The player's own date, which `unix_ms` does not tell.
    pub(crate) date: NaiveDate,
    pub(crate) play: Play,
}

/// What was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Play {
    Puzzle(Board),
    /// A challenge that the player made, or a game that they passed on. It counts as no game: it
    /// is kept so that each of their devices knows a reply for what it is.
    Sent(Game),
    Sprint(Sprint),
    Training(bubble::Session),
    /// Against the player's own best round. Its grid was known, so it sets no record.
    Race {
        round: bubble::Game,
        ghost_ms: u32,
    },
    Run(Run),
    /// A run on a server, which holds its moves.
    OnlineRun {
        language: WordLanguage,
        length: Length,
        score: u32,
        words_solved: u32,
    },
    Match(MatchRecord),
    /// It counts as no game.
    Lesson(LessonVersion),
}

/// A lesson as it was saved once. The player's lessons are the versions that none replaces, so two
/// devices that change one lesson keep both changes, and a change outlives a deletion made meanwhile.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LessonVersion {
    /// The id of an earlier version's result.
    pub replaces: Option<Seed>,
    /// `None` deletes that.
    pub lesson: Option<Lesson>,
}

impl Play {
    pub fn of_online_run(&RunView { language, length, score, words_solved, .. }: &RunView) -> Self {
        Self::OnlineRun { language, length, score, words_solved }
    }

    pub fn board(&self) -> Option<&Board> {
        if let Self::Puzzle(board) = self { Some(board) } else { None }
    }

    /// `None` for what counts as no game.
    pub fn game(&self) -> Option<Route> {
        Some(match self {
            Self::Puzzle(board) => Route::of(board.puzzle.ruleset),
            Self::Sent(_) | Self::Lesson(_) => return None,
            Self::Sprint(_) => Route::Numble,
            Self::Training(_) | Self::Race { .. } => Route::Bubble,
            Self::Run(_) | Self::OnlineRun { .. } | Self::Match(_) => Route::Lingo,
        })
    }
}
