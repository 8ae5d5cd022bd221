//! The state that is not saved.

use crate::{features::Clock, online::RunView, puzzle::Puzzle, rules::lingo::Word};

#[derive(Debug, Default)]
pub(crate) struct Lingo {
    pub(super) guessed_at_ms: Option<u64>,
    pub(super) sent: Option<Sent>,
    /// A run on the server that has ended stays until the player leaves it.
    pub(super) ended_run: Option<RunView>,
    pub(super) in_lobby: bool,
    /// The time since the last guess at a word that is played by itself. `None` until a letter is typed.
    pub(super) clock: Option<(Puzzle, Clock)>,
}

/// A guess on its way to whoever keeps the answer, and the row that it is for.
#[derive(Debug)]
pub(super) struct Sent {
    pub word: Word,
    pub board: String,
    pub row: usize,
}
