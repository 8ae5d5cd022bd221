//! The records that won rounds set.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Level;

/// The wins of each level that the progress chart shows.
const RECENT_WINS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Win {
    pub unix_ms: i64,
    pub time_ms: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Records(BTreeMap<Level, LevelRecords>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LevelRecords {
    best_ms: u32,
    recent: BTreeSet<Win>,
}

impl Records {
    pub fn record(&mut self, level: Level, win: Win) {
        self.add(level, win.time_ms, [win]);
    }

    /// Takes back a win that has turned out not to count.
    pub fn forget(&mut self, level: Level, win: Win) {
        let Some(mut records) = self.0.remove(&level) else { return };
        records.recent.remove(&win);
        let others = records.recent.iter().map(|other| other.time_ms);
        let best_ms = others.chain(Some(records.best_ms).filter(|&ms| ms != win.time_ms)).min();
        best_ms.into_iter().for_each(|best_ms| self.add(level, best_ms, records.recent.clone()));
    }

    pub fn absorb(&mut self, other: &Self) {
        for (&level, records) in &other.0 {
            self.add(level, records.best_ms, records.recent.iter().copied());
        }
    }

    fn add(&mut self, level: Level, best_ms: u32, wins: impl IntoIterator<Item = Win>) {
        let records =
            self.0.entry(level).or_insert(LevelRecords { best_ms, recent: BTreeSet::new() });
        records.best_ms = records.best_ms.min(best_ms);
        records.recent.extend(wins);
        while records.recent.len() > RECENT_WINS {
            records.recent.pop_first();
        }
    }

    pub fn best_ms(&self, level: Level) -> Option<u32> {
        self.0.get(&level).map(|records| records.best_ms)
    }

    /// Oldest first.
    pub fn recent(&self, level: Level) -> Vec<Win> {
        self.0.get(&level).into_iter().flat_map(|records| &records.recent).copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_time_outlives_the_recent_wins_and_absorbing_twice_changes_nothing() {
        let mut records = Records::default();
        for n in 0..40 {
            records.record(Level::Easy, Win { unix_ms: n.into(), time_ms: 5_000 + n });
        }
        let mut copy = Records::default();
        copy.absorb(&records);
        copy.absorb(&records);
        assert_eq!(copy, records);
        assert_eq!(copy.best_ms(Level::Easy), Some(5_000));
        assert_eq!(copy.recent(Level::Easy)[0].time_ms, 5_010);
        assert_eq!(copy.best_ms(Level::Hard), None);
    }
}
