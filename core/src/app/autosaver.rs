//! Writes the save when it differs from the last one written, one write at a time.
//!
//! Marks and outcomes are drawn from the written save, so a player sees a guess accepted only once
//! it is on the disk, or is known not to be.

use std::mem::take;

use super::{Cue, Effect, SaveError};
use crate::save::{GameResult, Save, Store};

/// How long a failed write waits before it is tried again.
const RETRY_MS: u64 = 5_000;

#[derive(Debug)]
pub(super) struct Autosaver {
    /// The save of the last write that ended, even if it failed.
    written: Save,
    writing: Option<Write>,
    /// They wait for the next write.
    cues: Vec<Cue>,
    /// When to write although nothing has changed.
    write_at_ms: Option<u64>,
    error: Option<SaveError>,
}

#[derive(Debug)]
struct Write {
    save: Save,
    results: Vec<GameResult>,
    cues: Vec<Cue>,
}

impl Autosaver {
    pub fn new(written: Save) -> Self {
        Self { written, writing: None, cues: Vec::new(), write_at_ms: None, error: None }
    }

    pub fn written(&self) -> &Save {
        &self.written
    }

    pub fn error(&self) -> Option<SaveError> {
        self.error
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    pub fn retry_at_ms(&self) -> Option<u64> {
        self.write_at_ms.filter(|_| !self.is_writing())
    }

    /// Holds a cue back until the next write has ended.
    pub fn cue_when_written(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn force_write(&mut self) {
        self.write_at_ms = Some(0);
    }

    /// The write to start now, if one is due and none is under way.
    pub fn start_write(&mut self, store: &mut Store, now_ms: u64) -> Option<Effect> {
        let is_due = (self.error.is_none() && !store.unlogged.is_empty())
            || !self.cues.is_empty()
            || self.write_at_ms.is_some_and(|at_ms| at_ms <= now_ms)
            || store.save != self.written;
        if self.is_writing() || !is_due {
            return None;
        }
        self.write_at_ms = None;
        let (save, results) = (store.save.clone(), take(&mut store.unlogged));
        let write = self.writing.insert(Write { save, results, cues: take(&mut self.cues) });
        Some(Effect::Save { save: Box::new(write.save.clone()), results: write.results.clone() })
    }

    /// Ends the write under way, and returns the cues that waited for it.
    pub fn end_write(
        &mut self,
        outcome: Result<(), SaveError>,
        store: &mut Store,
        now_ms: u64,
    ) -> Vec<Cue> {
        let Some(Write { save, results, cues }) = self.writing.take() else { return Vec::new() };
        self.written = save;
        self.error = outcome.err();
        if self.error.is_some() {
            store.unlogged.splice(..0, results);
            self.write_at_ms = Some(now_ms + RETRY_MS);
        }
        cues
    }
}
