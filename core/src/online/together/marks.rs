use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{
    Refusal,
    marks::{Clue, Mark},
};

/// A row without its symbols. Written with `G` for correct, `Y` for present and `-` for absent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    pub(super) fn of(rows: &[Vec<Clue>]) -> Vec<Self> {
        rows.iter().map(|row| Self(row.iter().map(|clue| clue.mark).collect())).collect()
    }

    /// A row for each guess. A board that is solved stays so in the rows below.
    pub(super) fn side_by_side(boards: &[Vec<Vec<Clue>>]) -> Vec<Self> {
        let row = |row: usize| {
            let clues = boards.iter().filter_map(|rows| rows.get(row).or(rows.last())).flatten();
            Self(clues.map(|clue| clue.mark).collect())
        };
        (0..boards.iter().map(Vec::len).max().unwrap_or(0)).map(row).collect()
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|mark| write!(f, "{}", mark.letter()))
    }
}

impl FromStr for Marks {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        text.chars().map(Mark::of_letter).collect::<Option<_>>().map(Self).ok_or(Refusal::Malformed)
    }
}

text_form!(Marks);
