use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub(crate) use crate::rules::bubble::Finished;

/// The dates of spent daily grids that are remembered, against a clock that is set back.
const SPENT_DAYS: usize = 60;

/// A round under way is not saved: one that is cut off sets no record and harms none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub spent_dailies: BTreeSet<NaiveDate>,
    pub last_daily: Option<Finished>,
}

impl Saved {
    /// Today's grid is spent here too once another device has played it.
    pub fn add_from_other_device(&mut self, finished: &Finished, today: NaiveDate) {
        if finished.daily == Some(today) && self.finished_daily(today).is_none() {
            self.spend_daily(today);
            self.last_daily = Some(finished.clone());
        }
    }

    pub fn spend_daily(&mut self, date: NaiveDate) {
        if self.spent_dailies.len() >= SPENT_DAYS {
            self.spent_dailies.pop_first();
        }
        self.spent_dailies.insert(date);
    }

    pub fn finished_daily(&self, date: NaiveDate) -> Option<&Finished> {
        self.last_daily.as_ref().filter(|finished| finished.daily == Some(date))
    }
}
