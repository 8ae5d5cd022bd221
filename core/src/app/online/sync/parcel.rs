//! Games as the text that a vault holds, and back.

use crate::{
    Seed,
    app::Report,
    numble::{Begun, Boards, Kind},
    online::wire::Record,
    save::{GameResult, Merged, Progress, Snapshot},
};

/// Today's, and yesterday's, which still counts as a daily.
const OPEN_DAILIES: usize = 2;

/// What has been fetched, and not yet merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Parcel {
    pub records: Vec<Record>,
    pub boards: Vec<String>,
}

/// A merge to run off the input path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Merge {
    pub(super) vault: Seed,
    pub(super) reached: u32,
    pub(super) snapshot: Snapshot,
    pub(super) parcel: Parcel,
}

/// A device's games with those of a vault merged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub(super) vault: Seed,
    pub(super) reached: u32,
    pub(super) merged: Merged,
}

impl Merge {
    pub fn run(self) -> Report {
        let Self { vault, reached, snapshot, parcel } = self;
        Report::Synced(Box::new(Arrival { vault, reached, merged: snapshot.merge(parcel.open()) }))
    }
}

impl Parcel {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.boards.is_empty()
    }

    /// One game that cannot be read, or cannot have been played, does not hold up the rest.
    pub fn open(&self) -> Progress {
        let read = |record: &Record| {
            let result: GameResult = serde_json::from_str(&record.body).ok()?;
            (result.id == record.id).then_some(result)
        };
        let boards = self.boards.iter().filter_map(|text| serde_json::from_str(text).ok());
        Progress::of_possible(self.records.iter().filter_map(read), boards.flat_map(Vec::into_iter))
    }
}

pub(super) fn record(result: &GameResult) -> Record {
    Record { id: result.id, body: serde_json::to_string(result).expect("a result is plain data") }
}

pub(super) fn open_dailies(boards: &Boards) -> String {
    let is_open = |Begun { kind, game }: &&Begun| {
        matches!(kind, Kind::Daily(_)) && game.outcome().is_none() && !game.guesses().is_empty()
    };
    let open: Vec<_> = boards.iter().filter(is_open).collect();
    let latest = &open[open.len().saturating_sub(OPEN_DAILIES)..];
    serde_json::to_string(latest).expect("a board is plain data")
}
