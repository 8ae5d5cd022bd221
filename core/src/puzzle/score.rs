//! How a puzzle went, in a form that gives none of it away.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::numble::Outcome;

/// Written as `3`, `14200ms`, `paused` or `lost`. Of two of one puzzle, the lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Score {
    Guesses(u32),
    Time {
        ms: u32,
    },
    /// A grid that was cleared, with a pause to think.
    Paused,
    Lost,
}

impl Score {
    pub fn is_win(self) -> bool {
        self != Self::Lost
    }

    /// A solved daily earns 7, less one for each guess or each ten seconds begun.
    pub fn points(self) -> u32 {
        match self {
            Self::Guesses(guesses) => 7_u32.saturating_sub(guesses),
            Self::Time { ms } => 7_u32.saturating_sub(ms.div_ceil(10_000)),
            Self::Paused => 1,
            Self::Lost => 0,
        }
    }

    /// For a shared text, in any language.
    pub fn shared(self, rows: usize) -> String {
        match self {
            Self::Guesses(guesses) => format!("{guesses}/{rows}"),
            Self::Time { ms } => format!("{}.{:02} s", ms / 1000, ms % 1000 / 10),
            Self::Paused => "⏸".into(),
            Self::Lost if rows > 0 => format!("X/{rows}"),
            Self::Lost => "X".into(),
        }
    }
}

impl From<Outcome> for Score {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won { guesses } => Self::Guesses(guesses as u32),
            Outcome::Lost => Self::Lost,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guesses(guesses) => write!(f, "{guesses}"),
            Self::Time { ms } => write!(f, "{ms}ms"),
            Self::Paused => f.write_str("paused"),
            Self::Lost => f.write_str("lost"),
        }
    }
}

impl FromStr for Score {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.strip_suffix("ms")) {
            ("paused", _) => Self::Paused,
            ("lost", _) => Self::Lost,
            (_, Some(ms)) => Self::Time { ms: ms.parse()? },
            (guesses, None) => Self::Guesses(guesses.parse()?),
        })
    }
}

text_form!(Score);
