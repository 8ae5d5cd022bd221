//! The state that is not saved.

use super::{messages::Words, served::ServedRun};
use crate::rules::lingo::{Lexicon, Word};

#[derive(Debug)]
pub(crate) struct Lingo {
    pub(super) words: Words,
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) sent: Option<Sent>,
    pub(super) served: ServedRun,
    pub(super) in_lobby: bool,
}

/// A guess on its way to whoever keeps the answer, and the row that it is for.
#[derive(Debug)]
pub(super) struct Sent {
    pub word: Word,
    pub board: String,
    pub row: usize,
}

impl Lingo {
    pub fn new(words: fn() -> Lexicon) -> Self {
        Self {
            words: Words::new(words),
            guessed_at_ms: None,
            sent: None,
            served: ServedRun::default(),
            in_lobby: false,
        }
    }

    pub(super) fn reset(&mut self) {
        (self.guessed_at_ms, self.sent, self.served) = (None, None, ServedRun::default());
        self.in_lobby = false;
    }
}

impl Default for Lingo {
    fn default() -> Self {
        Self::new(Lexicon::bundled)
    }
}
