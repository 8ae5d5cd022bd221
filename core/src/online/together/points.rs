//! One player's points on every day, as one group counts them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{DailyLog, scoring::Scorings};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub points: u32,
    /// Those on which a daily that counts was finished.
    pub days: u32,
}

pub(super) struct Points {
    first: u32,
    /// `None` for a day with no daily that counts.
    days: Vec<Option<u32>>,
    older_streak: (u32, u32),
}

impl Points {
    pub fn new(log: &DailyLog, scorings: &Scorings) -> Self {
        let recent = log.finishes.values().flat_map(|days| days.keys().copied());
        let first_recent = recent.clone().min().unwrap_or(u32::MAX);
        let ends = recent.chain(log.older_points.ends());
        let (first, last) = (ends.clone().min().unwrap_or(1), ends.max().unwrap_or(0));
        let on = |day| {
            let (scoring, older) = (scorings.on(day), log.older_points.on(day));
            let sum = |sum: Option<u32>, points| Some(sum.unwrap_or(0) + points);
            // Most days are old, and are spared the search for results.
            if day < first_recent {
                return scoring.counted(older).map(|it| it.points).fold(None, sum);
            }
            let older = older.filter(move |it| log.finish(it.ruleset, day).is_none());
            scoring.counted(older.chain(log.played_on(day))).map(|it| it.points).fold(None, sum)
        };
        Self { first, days: (first..=last).map(on).collect(), older_streak: log.older_streak }
    }

    pub fn on(&self, day: i64) -> u32 {
        self.tally(day..day + 1).points
    }

    pub fn tally(&self, days: Range<i64>) -> Tally {
        let index =
            |day: i64| (day - i64::from(self.first)).clamp(0, self.days.len() as i64) as usize;
        let played = self.days.get(index(days.start)..index(days.end)).unwrap_or_default();
        let played = played.iter().flatten();
        Tally { points: played.clone().sum(), days: played.count() as u32 }
    }

    /// Days in a row with points. Today is not yet a missed day, and in another zone nor is
    /// yesterday always over.
    pub fn streak(&self, today: u32) -> u32 {
        let days = today.saturating_sub(1)..=today.saturating_add(1);
        days.map(|day| self.streak_through(day)).max().unwrap_or(0)
    }

    fn streak_through(&self, day: u32) -> u32 {
        let (last_lost, earlier) = self.older_streak;
        let kept = (last_lost + 1..=day).rev().take_while(|&day| self.on(day.into()) > 0).count();
        kept as u32 + if day.checked_sub(kept as u32) == Some(last_lost) { earlier } else { 0 }
    }
}
