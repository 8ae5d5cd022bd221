//! The best runs on one device.

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Length;
use crate::rules::Seed;

const PLACES: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopRun {
    /// The id of its result.
    pub id: Seed,
    pub unix_ms: i64,
    pub date: NaiveDate,
    pub score: u32,
    pub words_solved: u32,
}

/// The top 25 of each length. Recording a run twice changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TopRuns(BTreeMap<Length, Vec<TopRun>>);

impl TopRuns {
    /// Of equal scores, the earlier stands higher. A run with no points takes no place.
    pub fn record(&mut self, length: Length, run: TopRun) {
        if run.score > 0 && self.of(length).iter().all(|known| known.id != run.id) {
            let runs = self.0.entry(length).or_default();
            let rank = |run: &TopRun| (Reverse(run.score), run.unix_ms, run.id);
            runs.insert(runs.partition_point(|other| rank(other) < rank(&run)), run);
            runs.truncate(PLACES);
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        for (&length, runs) in &other.0 {
            runs.iter().for_each(|&run| self.record(length, run));
        }
    }

    /// The best first.
    pub fn of(&self, length: Length) -> &[TopRun] {
        self.0.get(&length).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn top(ids: impl IntoIterator<Item = u64>) -> TopRuns {
        let mut top = TopRuns::default();
        for id in ids {
            let (unix_ms, date, score) = (id as i64, NaiveDate::default(), id as u32 / 2 * 10);
            top.record(
                Length::Five,
                TopRun { id: Seed(id), unix_ms, date, score, words_solved: 1 },
            );
        }
        top
    }

    #[test]
    fn the_best_25_stay_in_whatever_order_and_however_often_they_come() {
        let all = top(0..40);
        let ids: Vec<_> = all.of(Length::Five).iter().map(|run| run.id.0).collect();
        assert_eq!((&ids[..4], ids.len()), (&[38, 39, 36, 37][..], 25));
        assert_eq!(top((0..40).rev().chain(0..40)), all);
        let mut merged = top(0..30);
        merged.absorb(&top(20..40));
        assert_eq!(merged, all);
        assert!(all.of(Length::Seven).is_empty());
        assert_eq!(top([0, 1]), TopRuns::default());
    }
}
