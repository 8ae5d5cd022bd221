//! Leaderboards.

use std::{fmt, str::FromStr};

use chrono::DateTime;
use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::puzzle::Score;
use crate::rules::{
    bubble::Level,
    lingo::{Length, WordLanguage},
    numble::{PuzzleNumber, ROWS},
};

/// How many players a leaderboard lists.
pub const TOP: u32 = 25;

/// Which leaderboard. It is sent and stored by name:
/// `lingo-ranked`, `lingo-5`, `bubble-hard`, `numble-streak`, `numble-359`, `bubble-359`,
/// `lingo-en-ranked`, `lingo-en-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum LeaderboardId {
    /// By rating.
    Ranked(WordLanguage),
    /// By the score of the best run.
    Solo(WordLanguage, Length),
    /// By the fastest win, in milliseconds.
    Bubble(Level),
    /// By the longest streak.
    Streak,
    /// How everyone did on one Numble.
    Daily(PuzzleNumber),
    /// By the time of one day's grid.
    DailyGrid(PuzzleNumber),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Leaderboard {
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "lingo-ranked"))]
    pub board: LeaderboardId,
    pub standings: Standings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Standings {
    Table {
        top: Vec<Entry>,
        /// The player's own entry, whether or not it is in the top.
        own: Option<Entry>,
        players: u32,
    },
    Histogram {
        /// The players who won in one guess, in two, and so on; last, those who lost.
        bars: Vec<u32>,
        /// The index of the player's own bar.
        own: usize,
    },
    /// A daily's histogram, until the player has finished that daily.
    Withheld,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// From 1. Equal scores share a place.
    pub place: u32,
    pub name: String,
    /// A rating, points, milliseconds or days, by the leaderboard.
    pub score: i32,
    /// Wins on the ranked leaderboard, and words solved on a solo one.
    pub detail: Option<u32>,
    /// Names are not unique, so this tells the player's own entry.
    pub you: bool,
}

impl Standings {
    /// The number of bars in a histogram.
    pub const BARS: usize = ROWS + 1;

    /// The bar of a histogram in which a score counts.
    pub fn bar_of(score: Score) -> usize {
        if let Score::Guesses(guesses) = score {
            (guesses as usize).saturating_sub(1)
        } else {
            ROWS
        }
    }
}

/// The newest Numble that anyone can have met: that of UTC+14.
pub fn latest_puzzle(unix_ms: u64) -> Option<PuzzleNumber> {
    let earliest_zone_ms = i64::try_from(unix_ms).ok()? + 14 * 3_600_000;
    PuzzleNumber::on(DateTime::from_timestamp_millis(earliest_zone_ms)?.date_naive())
}

impl fmt::Display for LeaderboardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            // The names of the Latvian ones have no language.
            Self::Ranked(WordLanguage::LATVIAN) => write!(f, "lingo-ranked"),
            Self::Solo(WordLanguage::LATVIAN, length) => write!(f, "lingo-{}", length.letters()),
            Self::Ranked(language) => write!(f, "lingo-{language}-ranked"),
            Self::Solo(language, length) => write!(f, "lingo-{language}-{}", length.letters()),
            Self::Bubble(level) => write!(f, "bubble-{}", level.name().to_ascii_lowercase()),
            Self::DailyGrid(day) => write!(f, "bubble-{}", day.get()),
            Self::Streak => write!(f, "numble-streak"),
            Self::Daily(puzzle) => write!(f, "numble-{}", puzzle.get()),
        }
    }
}

impl FromStr for LeaderboardId {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        let day = name.split_once('-').and_then(|(_, n)| PuzzleNumber::new(n.parse().ok()?));
        let solo = |language| Length::LISTED.map(|length| Self::Solo(language, length));
        WordLanguage::all()
            .flat_map(|language| solo(language).into_iter().chain([Self::Ranked(language)]))
            .chain([Self::Streak])
            .chain(Level::ALL.map(Self::Bubble))
            .chain(day.into_iter().flat_map(|day| [Self::Daily(day), Self::DailyGrid(day)]))
            .find(|board| board.to_string() == name)
            .ok_or(Refusal::NotFound)
    }
}

text_form!(LeaderboardId);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaderboards_keep_their_names() {
        for (name, board) in [
            ("lingo-ranked", Ok(LeaderboardId::Ranked(WordLanguage::LATVIAN))),
            ("lingo-en-9", Ok(LeaderboardId::Solo("en".parse().unwrap(), Length::Nine))),
            ("lingo-lv-ranked", Err(Refusal::NotFound)),
            ("lingo-7", Ok(LeaderboardId::Solo(WordLanguage::LATVIAN, Length::Seven))),
            ("bubble-childsplay", Ok(LeaderboardId::Bubble(Level::ChildsPlay))),
            ("numble-streak", Ok(LeaderboardId::Streak)),
            ("numble-359", Ok(LeaderboardId::Daily(PuzzleNumber::new(359).unwrap()))),
            ("numble-0", Err(Refusal::NotFound)),
            ("lingo-6", Err(Refusal::NotFound)),
        ] {
            assert_eq!(name.parse(), board);
        }
    }

    #[test]
    fn the_latest_day_is_that_of_the_earliest_zone() {
        // 2026-01-02 at 10:00 UTC, when the third day begins in Kiribati.
        let latest = latest_puzzle(1_767_348_000_000).unwrap();
        assert_eq!(latest_puzzle(1_767_347_999_999), latest.previous());
        assert_eq!(latest.get(), 3);
    }

    #[test]
    fn each_outcome_has_its_bar() {
        let outcomes = [Score::Guesses(1), Score::Guesses(6), Score::Lost];
        assert_eq!(outcomes.map(Standings::bar_of), [0, 5, 6]);
    }
}
