//! The daily grid, which is the same for everyone.

use chrono::{Datelike, NaiveDate};

use super::Level;
use crate::rules::Seed;

pub const DAILY_LEVEL: Level = Level::Hard;

pub(crate) fn daily_seed(date: NaiveDate) -> Seed {
    Seed(date.num_days_from_ce().cast_unsigned().into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::bubble::{Cell, Round};

    #[test]
    fn a_released_date_keeps_its_grid() {
        let round = Round::new(DAILY_LEVEL, daily_seed("2026-12-25".parse().unwrap()));
        let cell = |cell: &Cell| match cell {
            Cell::Number(number) => number.to_string(),
            _ => "*".into(),
        };
        let grid: Vec<_> = round.cells().iter().map(cell).collect();
        assert_eq!(grid.join(" "), "17 11 2 * 12 7 15 1 8 10 14 9 19 18 6 * 5 16 4 * * 3 * 13 20");
    }
}
