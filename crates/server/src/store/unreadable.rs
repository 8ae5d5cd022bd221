//! Counts and logs the rows that cannot be read. They are skipped, and left as they are.

use std::{
    collections::HashSet,
    fmt::Display,
    sync::{Arc, Mutex, PoisonError},
};

use crate::metrics::CountsByLabel;

/// With more rows than this, one may be counted twice.
const MAX_REMEMBERED: usize = 100_000;

/// Clones count together.
#[derive(Clone, Default)]
pub struct UnreadableRows {
    pub counts: CountsByLabel,
    reported: Arc<Mutex<HashSet<(&'static str, String)>>>,
}

impl UnreadableRows {
    /// The value that was read from a row. If there is none, the row is reported.
    pub fn check<T>(
        &self,
        table: &'static str,
        key: impl Display,
        read: Result<T, impl Display>,
    ) -> Option<T> {
        read.map_err(|error| self.report(table, key, error)).ok()
    }

    /// A row is counted and logged once, however often it is met.
    pub fn report(&self, table: &'static str, key: impl Display, error: impl Display) {
        let mut reported = self.reported.lock().unwrap_or_else(PoisonError::into_inner);
        if reported.len() == MAX_REMEMBERED {
            reported.clear();
        }
        if reported.insert((table, key.to_string())) {
            tracing::error!(table, %key, %error, "skipping a row that cannot be read; it is kept");
            self.counts.get_or_create(&[("table", table)]).inc();
        }
    }
}
