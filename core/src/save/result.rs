use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    Route,
    daily::DailyGame,
    games::{self, with_games},
};
use crate::rules::{
    Seed, bubble,
    lingo::{Challenge, Length, Run, WordLanguage, run::RunView, versus::MatchRecord},
    numble::{Kind, PuzzleNumber, Sprint},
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

macro_rules! declare_play {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
        /// What was played.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Play {
            $($Game(games::$game::Finished),)*
            /// A run on a server, which holds its moves.
            ServedLingo { length: Length, score: u32, words_solved: u32 },
            LingoDaily(games::lingo::Daily),
            LingoMatch(MatchRecord),
            Sprint(Sprint),
            Training(bubble::Session),
            /// Its grid was known beforehand, so it sets no record.
            Race { round: bubble::Finished, ghost_ms: u32 },
            /// This and the next are runs that release 0.1.0 would misread under their old names.
            LingoRun(Run),
            ServedRun { language: WordLanguage, length: Length, score: u32, words_solved: u32 },
            LingoChallenge(Challenge),
        }

        impl Play {
            pub fn game(&self) -> Route {
                match self {
                    $(Self::$Game(_) => Route::$Game,)*
                    Self::Sprint(_) => Route::Numble,
                    Self::Training(_) | Self::Race { .. } => Route::Bubble,
                    Self::ServedLingo { .. } | Self::LingoDaily(_) | Self::LingoMatch(_) => Route::Lingo,
                    Self::LingoRun(_) | Self::ServedRun { .. } | Self::LingoChallenge(_) => Route::Lingo,
                }
            }
        }
    };
}
with_games!(declare_play);

impl Play {
    pub fn of_run(run: Run) -> Self {
        if run.is_newer() { Self::LingoRun(run) } else { Self::Lingo(run) }
    }

    pub fn of_served_run(&RunView { language, length, score, words_solved, .. }: &RunView) -> Self {
        match language.is_latvian() {
            true => Self::ServedLingo { length, score, words_solved },
            false => Self::ServedRun { language, length, score, words_solved },
        }
    }

    /// The daily that it is, if it counts as one.
    pub fn daily(&self) -> Option<(PuzzleNumber, DailyGame)> {
        match self {
            Self::Numble(games::numble::Finished { kind: Kind::Daily(day), .. }) => {
                Some((*day, DailyGame::Numble))
            }
            Self::Bubble(round) => Some((PuzzleNumber::on(round.daily?)?, DailyGame::Bubble)),
            Self::LingoDaily(daily) => Some((daily.day, DailyGame::Lingo)),
            _ => None,
        }
    }

    /// Release 0.1.0 cannot read it.
    pub fn is_newer(&self) -> bool {
        match self {
            Self::Numble(finished) => finished.game.is_newer(),
            Self::Bubble(_) | Self::Lingo(_) | Self::ServedLingo { .. } => false,
            _ => true,
        }
    }
}
