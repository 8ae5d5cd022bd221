//! The archive, a month at a time.

use chrono::{Datelike, Months, NaiveDate};

use serde::{Deserialize, Serialize};

use crate::{
    features::GameContext,
    puzzle::{Puzzle, Ruleset, Score},
    rules::numble::PuzzleNumber,
};
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Month {
    pub first: NaiveDate,
    /// Each day of the month; `None` for one that is still to come.
    pub days: Vec<Option<Day>>,
    /// The months on either side, where they have puzzles.
    pub earlier: Option<NaiveDate>,
    pub later: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    pub puzzle: PuzzleNumber,
    pub standing: DayStatus,
    pub is_today: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DayStatus {
    Untouched,
    Begun,
    Finished(Score),
}

/// The one that has `date`, or else today.
pub(crate) fn month<S, C, J>(
    ruleset: Ruleset,
    date: Option<NaiveDate>,
    context: &GameContext<S, C, J>,
) -> Option<Month> {
    let today = context.today()?;
    let released = |date| PuzzleNumber::on(date).filter(|&number| number <= today);
    let has_puzzle = |date: &NaiveDate| released(*date).is_some();
    let first = date.filter(has_puzzle).unwrap_or(context.now.date).with_day(1)?;
    let day = |puzzle| Day {
        puzzle,
        standing: status(Puzzle::daily(ruleset, puzzle), context),
        is_today: puzzle == today,
    };
    let dates = first.iter_days().take_while(|date| date.month() == first.month());
    Some(Month {
        first,
        days: dates.map(|date| released(date).map(day)).collect(),
        earlier: first.checked_sub_months(Months::new(1)).filter(has_puzzle),
        later: first.checked_add_months(Months::new(1)).filter(has_puzzle),
    })
}

fn status<S, C, J>(puzzle: Puzzle, context: &GameContext<S, C, J>) -> DayStatus {
    match (context.score(puzzle), context.begun(puzzle)) {
        (Some(score), _) => DayStatus::Finished(score),
        (None, Some(_)) => DayStatus::Begun,
        (None, None) => DayStatus::Untouched,
    }
}
