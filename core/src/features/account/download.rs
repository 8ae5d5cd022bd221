//! The games that come from a vault, and their merging.

use crate::{
    online::wire::Record,
    rules::Seed,
    save::{Board, GameResult, LeftOut, Merged, Progress, Snapshot},
};

/// What has been fetched, and not yet merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Download {
    pub records: Vec<Record>,
    pub boards: Vec<String>,
}

/// A merge to run off the input path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Merge {
    pub(super) vault: Seed,
    pub(super) reached: u32,
    pub(super) snapshot: Snapshot,
    pub(super) download: Download,
    pub(super) now_unix_ms: i64,
}

/// A device's games with those of a vault merged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyncedGames {
    pub(super) vault: Seed,
    pub(super) reached: u32,
    pub(super) merged: Merged,
    pub(super) left_out: LeftOut,
}

impl Merge {
    pub fn run(self) -> SyncedGames {
        let Self { vault, reached, snapshot, download, now_unix_ms } = self;
        let (progress, left_out) = download.parse(now_unix_ms);
        SyncedGames { vault, reached, merged: snapshot.merge(progress), left_out }
    }
}

impl Download {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.boards.is_empty()
    }

    /// One game that cannot be read, or cannot have been played, does not hold up the rest.
    pub fn parse(&self, now_unix_ms: i64) -> (Progress, LeftOut) {
        let read = |record: &Record| {
            let result: GameResult = serde_json::from_str(&record.body).ok()?;
            (result.id == record.id).then_some(result)
        };
        let boards = self.boards.iter().filter_map(|text| serde_json::from_str(text).ok());
        let boards = boards.flat_map(Vec::<Board>::into_iter).collect();
        let mut progress =
            Progress { boards, results: self.records.iter().filter_map(read).collect() };
        let left_out = progress.keep_possible(now_unix_ms);
        (progress, left_out)
    }
}
