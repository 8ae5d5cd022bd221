//! How far a device has come with a vault. It is saved, and stays small however long the history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::parcel;
use crate::{
    Seed,
    online::{referee::PAGE_BYTES, wire::Record},
    save::History,
};

/// Beyond this many, the whole history is sent in place of a list of what is new.
const MAX_UNSENT: usize = 256;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Position {
    pub vault: Seed,
    /// The vault's records up to this number are in the history.
    pub merged: u32,
    unsent: BTreeSet<Seed>,
    /// Every result from this id on is still to be sent.
    sweep_from: Option<Seed>,
    /// How many more results the history had than the vault after the last full pass, and the
    /// release that made the pass: a later one may read what it could not.
    surplus: Option<(i64, String)>,
}

/// What an exchange carries, to be struck off when it is answered.
#[derive(Debug, Default)]
pub(super) struct Sent {
    listed: Vec<Seed>,
    sweep_from: Option<Seed>,
}

impl Position {
    /// The start of a full pass, in both directions.
    pub fn new(vault: Seed) -> Self {
        Self { vault, merged: 0, unsent: BTreeSet::new(), sweep_from: Some(Seed(0)), surplus: None }
    }

    pub fn is_sweeping(&self) -> bool {
        self.sweep_from.is_some()
    }

    pub fn has_unsent(&self) -> bool {
        self.is_sweeping() || !self.unsent.is_empty()
    }

    /// True if it is left to the sweep, which a page that is on its way must then not advance.
    pub fn note(&mut self, id: Seed) -> bool {
        if self.sweep_from.is_some_and(|from| from <= id) {
            return true;
        }
        self.unsent.insert(id);
        let overflows = self.unsent.len() > MAX_UNSENT;
        if overflows {
            self.unsent.clear();
            self.sweep_from = Some(Seed(0));
        }
        overflows
    }

    /// Looks at no more of the history than fills a page. A result that no page holds is left out.
    pub fn next_page(&self, history: &History) -> (Vec<Record>, Sent) {
        let (mut records, mut room) = (Vec::new(), PAGE_BYTES);
        let mut take = |result| {
            let record = parcel::record(result);
            let bytes = record.bytes();
            let fits = bytes <= room;
            if fits {
                room -= bytes;
                records.push(record);
            }
            fits || bytes > PAGE_BYTES
        };
        let listed = self.unsent.iter().copied();
        let listed = listed.take_while(|&id| history.get(id).is_none_or(&mut take)).collect();
        let left = self.sweep_from.and_then(|id| history.by_id_from(id).find(|&r| !take(r)));
        (records, Sent { listed, sweep_from: left.map(|result| result.id) })
    }

    pub fn strike_off(&mut self, sent: Sent) {
        for id in &sent.listed {
            self.unsent.remove(id);
        }
        self.sweep_from = sent.sweep_from;
    }

    /// With nothing left to send or fetch: false if results have gone missing on either side.
    pub fn audit(&mut self, history: &History) -> bool {
        let surplus = history.results().len() as i64 - i64::from(self.merged);
        let (known, release) = self.surplus.get_or_insert_with(|| (surplus, RELEASE.into()));
        if surplus == 0 {
            *known = 0;
        }
        *known == surplus && (surplus == 0 || release == RELEASE)
    }

    /// `None` until a full pass has ended.
    pub fn is_whole(&self) -> Option<bool> {
        self.surplus.as_ref().map(|&(surplus, _)| surplus == 0)
    }
}
