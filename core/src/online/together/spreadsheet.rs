//! What an exported spreadsheet holds. A host writes the file.

use std::fmt::Display;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    puzzle::Score,
    texts::{self, Language},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spreadsheet {
    Csv(String),
    Workbook(Vec<Sheet>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    /// The first is the heading.
    pub rows: Vec<Vec<Cell>>,
}

/// It has a type, so that no text is taken for a formula or a date.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cell {
    Empty,
    Text(String),
    Number(u32),
    Date(NaiveDate),
}

impl Spreadsheet {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Csv(_) => "csv",
            Self::Workbook(_) => "xlsx",
        }
    }
}

impl Cell {
    pub fn text(text: impl Display) -> Self {
        Self::Text(text.to_string())
    }

    /// Guesses or milliseconds, or `X` for a miss.
    pub(super) fn of_score(score: Option<Score>, language: Language) -> Self {
        match score {
            Some(Score::Guesses(number) | Score::Time { ms: number }) => Self::Number(number),
            Some(Score::Paused) => Self::text(language.text(texts::CSV_PAUSED)),
            Some(Score::Lost) => Self::text("X"),
            None => Self::Empty,
        }
    }
}
