//! How far a device has come with a vault. It is saved, and stays small however long the history.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::Seed;

/// Beyond this many, the whole history is sent instead of a list of what is new.
const MAX_UNSENT: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SyncPosition {
    pub vault: Seed,
    /// The vault's records up to this number are in the history.
    pub merged: u32,
    pub unsent: BTreeSet<Seed>,
    /// Every result from this id on is still to be sent.
    pub sweep_from: Option<Seed>,
    /// How many more results the history had than the vault after the last full pass, and the
    /// release that made the pass: a later one may read what it could not.
    pub surplus: Option<(i64, String)>,
}

impl SyncPosition {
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
    pub fn mark_unsent(&mut self, id: Seed) -> bool {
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

    /// `None` until a full pass has ended.
    pub fn is_whole(&self) -> Option<bool> {
        self.surplus.as_ref().map(|&(surplus, _)| surplus == 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// A server's word that there is a vault is not enough: the player must have asked here.
    pub agreed: bool,
    pub position: Option<SyncPosition>,
    pub was_unlinked: bool,
}

impl Saved {
    /// The server has given this device a new token.
    pub fn reset(&mut self) {
        *self = Self { was_unlinked: self.position.is_some(), ..Self::default() };
    }
}
