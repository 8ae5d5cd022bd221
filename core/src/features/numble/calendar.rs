//! The archive, a month at a time.

use chrono::{Datelike, Months, NaiveDate};

use super::{Day, DayStatus, Month, messages::Context};
use crate::{
    puzzle::{Puzzle, Ruleset},
    rules::numble::PuzzleNumber,
};

pub(super) fn month(ruleset: Ruleset, date: Option<NaiveDate>, context: &Context) -> Option<Month> {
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

fn status(puzzle: Puzzle, context: &Context) -> DayStatus {
    match (context.score(puzzle), context.begun(puzzle)) {
        (Some(score), _) => DayStatus::Finished(score),
        (None, Some(_)) => DayStatus::Begun,
        (None, None) => DayStatus::Untouched,
    }
}
