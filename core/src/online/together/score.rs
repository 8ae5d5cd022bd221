//! How a puzzle went, in a form that gives none of it away.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Refusal,
    marks::{Clue, Mark},
};

/// Written as `3`, `14200ms`, `paused` or `lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    pub(crate) fn shared(self) -> String {
        match self {
            Self::Guesses(guesses) => format!("{guesses}/6"),
            Self::Time { ms } => format!("{}.{:02} s", ms / 1000, ms % 1000 / 10),
            Self::Paused => "⏸".into(),
            Self::Lost => "X".into(),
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

/// A row without its symbols. Written with `G` for correct, `Y` for present and `-` for absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Marks(pub Vec<Mark>);

const LETTERS: [(Mark, char); 3] =
    [(Mark::Absent, '-'), (Mark::Present, 'Y'), (Mark::Correct, 'G')];

impl Marks {
    pub(super) fn of(rows: &[Vec<Clue>]) -> Vec<Self> {
        rows.iter().map(|row| Self(row.iter().map(|clue| clue.mark).collect())).collect()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&mark| write!(f, "{}", LETTERS[mark as usize].1))
    }
}

impl FromStr for Marks {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let mark = |letter| LETTERS.iter().find(|it| it.1 == letter).map(|it| it.0);
        text.chars().map(mark).collect::<Option<_>>().map(Self).ok_or(Refusal::Malformed)
    }
}

text_form!(Marks);
