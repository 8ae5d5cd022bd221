//! The state that is not saved.

use super::{invitation::Invitation, messages::Words, served::ServedRun};
use crate::rules::lingo::{Lexicon, Word};

#[derive(Debug)]
pub(crate) struct Lingo {
    pub(super) words: Words,
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) sent: Option<Sent>,
    pub(super) served: ServedRun,
    pub(super) in_lobby: bool,
    /// From a link, until the server has been asked for its match.
    pub(super) invitation: Option<Invitation>,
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
            invitation: None,
        }
    }

    pub(super) fn reset(&mut self) {
        (self.guessed_at_ms, self.sent, self.served) = (None, None, ServedRun::default());
        (self.in_lobby, self.invitation) = (false, None);
    }
}

impl Default for Lingo {
    fn default() -> Self {
        Self::new(Lexicon::bundled)
    }
}
