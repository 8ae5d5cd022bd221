//! The days that a group's table covers.

use std::ops::Range;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use crate::rules::numble::PuzzleNumber;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    Today,
    Yesterday,
    Week,
    Month,
    AllTime,
}

impl Period {
    /// The numbers of its days, if it is the one that has this day.
    pub(crate) fn around(self, day: PuzzleNumber) -> Range<i64> {
        let (number, date) = (i64::from(day.get()), day.date());
        match self {
            Self::Today | Self::Yesterday => number..number + 1,
            Self::Week => week_of(day),
            Self::Month => {
                let first = number - i64::from(date.day0());
                first..first + i64::from(date.num_days_in_month())
            }
            Self::AllTime => 1..i64::from(u32::MAX),
        }
    }
}

/// The numbers of the days from Monday to Sunday. The first week's begin before puzzle 1.
pub(super) fn week_of(day: PuzzleNumber) -> Range<i64> {
    let monday = i64::from(day.get()) - i64::from(day.date().weekday().num_days_from_monday());
    monday..monday + 7
}

/// Or the first puzzle, in its week.
pub(super) fn monday_of(day: PuzzleNumber) -> PuzzleNumber {
    PuzzleNumber::new(week_of(day).start.max(1) as u32).unwrap_or(day)
}
