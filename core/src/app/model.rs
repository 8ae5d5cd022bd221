//! The state that the features share, and the context in which one of them is called.

use super::{Cue, Effect, autosaver::Autosaver};
use crate::{
    features::{Context, Now, Output},
    rules::{Rng, Seed, lingo::WordLists},
    save::{Save, Section, Store},
};

#[derive(Debug)]
pub(super) struct Model {
    pub now: Now,
    pub store: Store,
    pub autosaver: Autosaver,
    pub word_lists: Option<WordLists>,
    rng: Rng,
    /// For the next View.
    pub cues: Vec<Cue>,
    /// For the host.
    pub effects: Vec<Effect>,
}

impl Model {
    pub fn new(save: Save, seed: Seed) -> Self {
        Self {
            now: Now::default(),
            autosaver: Autosaver::new(save.clone()),
            store: Store::new(save),
            word_lists: None,
            rng: Rng::new("app", seed),
            cues: Vec::new(),
            effects: Vec::new(),
        }
    }

    /// The context for one call of the feature that owns the section `S`.
    pub fn context<S: Section, C, E, I>(&mut self, input: I) -> Context<'_, S, C, E, I> {
        let (has_history, words) = (self.store.has_history, self.store.save.words());
        let (saved, boards, drafts, settings, summary) = S::split(&mut self.store.save);
        let written = self.autosaver.written();
        Context {
            now: self.now,
            settings,
            words,
            saved,
            boards,
            drafts,
            written_boards: &written.boards,
            written: S::of(written),
            summary,
            written_summary: &written.summary,
            is_writing: self.autosaver.is_writing(),
            history: &self.store.history,
            has_history,
            word_lists: self.word_lists,
            rng: &mut self.rng,
            input,
            output: Output::default(),
        }
    }

    /// Makes a context for a call that only reads. A `Context` holds `&mut`s, so it gets copies.
    pub fn read<S: Section + Clone, C, E, I, R>(
        &self,
        input: I,
        read: impl FnOnce(&Context<'_, S, C, E, I>) -> R,
    ) -> R {
        let (save, written) = (&self.store.save, self.autosaver.written());
        read(&Context {
            now: self.now,
            settings: &save.settings,
            words: save.words(),
            saved: &mut S::of(save).clone(),
            boards: &mut save.boards.clone(),
            drafts: &mut save.drafts.clone(),
            written_boards: &written.boards,
            written: S::of(written),
            summary: &save.summary,
            written_summary: &written.summary,
            is_writing: self.autosaver.is_writing(),
            history: &self.store.history,
            has_history: self.store.has_history,
            word_lists: self.word_lists,
            rng: &mut self.rng.clone(),
            input,
            output: Output::default(),
        })
    }

    /// Keeps the cues of a feature's output, and returns its effects.
    pub fn keep_cues<E>(&mut self, output: Output<impl Into<Cue>, E>) -> Vec<E> {
        self.cues.extend(output.cues.into_iter().map(Into::into));
        for cue in output.cues_when_written {
            self.autosaver.cue_when_written(cue.into());
        }
        output.effects
    }
}
