//! The archive, a month at a time.

use chrono::{Datelike, Months, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Context, begun, finished, today};
use crate::numble::{Kind, Outcome, PuzzleNumber};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    #[serde(deserialize_with = "crate::dates::one")]
    pub first: NaiveDate,
    /// Each day of the month; `None` for one that is still to come.
    pub days: Vec<Option<Day>>,
    /// The months on either side, where they have puzzles.
    #[serde(default, deserialize_with = "crate::dates::optional")]
    pub earlier: Option<NaiveDate>,
    #[serde(default, deserialize_with = "crate::dates::optional")]
    pub later: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub puzzle: PuzzleNumber,
    pub standing: Standing,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Untouched,
    Begun,
    Finished(Outcome),
}

pub(super) fn month(date: Option<NaiveDate>, context: &Context) -> Option<Month> {
    let today = today(context)?;
    let released = |date| PuzzleNumber::on(date).filter(|&number| number <= today);
    let has_puzzle = |date: &NaiveDate| released(*date).is_some();
    let first = date.filter(has_puzzle).unwrap_or(context.now.date).with_day(1)?;
    let day =
        |puzzle| Day { puzzle, standing: standing(puzzle, context), is_today: puzzle == today };
    let dates = first.iter_days().take_while(|date| date.month() == first.month());
    Some(Month {
        first,
        days: dates.map(|date| released(date).map(day)).collect(),
        earlier: first.checked_sub_months(Months::new(1)).filter(has_puzzle),
        later: first.checked_add_months(Months::new(1)).filter(has_puzzle),
    })
}

pub(super) fn standing(number: PuzzleNumber, context: &Context) -> Standing {
    let kind = Kind::Archive(number);
    match (finished(kind, context), begun(kind, context)) {
        (Some(outcome), _) => Standing::Finished(outcome),
        (None, Some(_)) => Standing::Begun,
        (None, None) => Standing::Untouched,
    }
}
