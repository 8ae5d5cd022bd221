use std::sync::Arc;

use super::Now;
use crate::{
    rules::{
        Rng,
        lingo::{Lexicon, WordLanguage, WordLists},
        numble::PuzzleNumber,
    },
    save::{Boards, Drafts, History, Settings, Summary},
};

/// A page has no tray, and cannot host or update itself, so none of that code is linked into one.
pub(crate) const IS_PAGE: bool = cfg!(target_family = "wasm");

/// What the app gives a feature for one call. The feature chooses the four types.
pub(crate) struct Context<'a, Saved, Cue, Effect, Input> {
    pub now: Now,
    pub settings: &'a Settings,
    /// The language of Lingo's words, whether or not the player has chosen it.
    pub words: WordLanguage,
    /// The feature's section of the save. The app writes it whenever it changes.
    pub saved: &'a mut Saved,
    /// That section as it was last written. Marks are drawn from it, so they wait for the disk.
    pub written: &'a Saved,
    pub boards: &'a mut Boards,
    pub written_boards: &'a Boards,
    pub drafts: &'a mut Drafts,
    pub summary: &'a Summary,
    pub written_summary: &'a Summary,
    pub is_writing: bool,
    pub history: &'a Arc<History>,
    /// False at launch, until the older results have been read.
    pub has_history: bool,
    /// `None` until a page has loaded them.
    pub word_lists: Option<WordLists>,
    pub rng: &'a mut Rng,
    /// What it needs of other features, as data.
    pub input: Input,
    pub output: Output<Cue, Effect>,
}

/// What a feature returns from one call, for the app to map to its own types.
pub(crate) struct Output<Cue, Effect> {
    pub cues: Vec<Cue>,
    pub cues_when_written: Vec<Cue>,
    pub effects: Vec<Effect>,
}

impl<Cue, Effect> Default for Output<Cue, Effect> {
    fn default() -> Self {
        Self { cues: Vec::new(), cues_when_written: Vec::new(), effects: Vec::new() }
    }
}

impl<Saved, Cue, Effect, Input> Context<'_, Saved, Cue, Effect, Input> {
    /// `None` when the clock reads a date before the first daily.
    pub fn today(&self) -> Option<PuzzleNumber> {
        PuzzleNumber::on(self.now.date)
    }

    pub fn lexicon(&self, language: WordLanguage) -> Option<&'static Lexicon> {
        Some(self.word_lists?(language))
    }

    pub fn cue(&mut self, cue: Cue) {
        self.output.cues.push(cue);
    }

    /// Holds a cue back until the change that it announces is written.
    pub fn cue_when_written(&mut self, cue: Cue) {
        self.output.cues_when_written.push(cue);
    }

    pub fn effect(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }
}
