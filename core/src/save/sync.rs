//! How far a device has come with a vault. It is saved, and stays small however long the history.

use std::collections::BTreeSet;

use chrono::NaiveDate;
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
    /// How the history differed from the vault after the last full pass, 0 if not at all, and the
    /// release that made the pass: a later one may read what it could not.
    pub surplus: Option<(i64, String)>,
    /// The first date of a game that was left out for lying in the future.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub early_until: Option<NaiveDate>,
    /// A result that goes in pieces, and how many of its bytes the server has.
    #[serde(skip)]
    pub partly_sent: Option<(Seed, usize)>,
}

impl SyncPosition {
    /// The start of a full pass, in both directions.
    pub fn new(vault: Seed) -> Self {
        let (unsent, sweep_from) = (BTreeSet::new(), Some(Seed(0)));
        Self {
            vault,
            merged: 0,
            unsent,
            sweep_from,
            surplus: None,
            early_until: None,
            partly_sent: None,
        }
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
    /// The device synced as an earlier player, and has not been linked since.
    pub was_unlinked: bool,
}

/// Tells one set of ids from another, in whatever order they were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(pub(crate) Seed);

impl Default for Digest {
    fn default() -> Self {
        Self(Seed(0))
    }
}

impl Digest {
    /// Part of the protocol: docs/protocol.md gives the formula.
    pub fn add(&mut self, id: Seed) {
        let mixed = id.0.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0.0 = self.0.0.wrapping_add(mixed ^ (mixed >> 29));
    }
}
