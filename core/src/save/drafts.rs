//! The rows that are typed and not yet entered.

use serde::{Deserialize, Serialize};

/// The oldest goes first. Nobody has this many rows half typed.
const MAX_DRAFTS: usize = 32;

/// What has happened on a board since its last guess.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub text: String,
    /// For a player who has asked to see the solving time.
    pub spent_ms: u32,
}

/// Each under the name that its game gives the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drafts(Vec<(String, Draft)>);

impl Drafts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, board: &str) -> Draft {
        self.0.iter().find(|it| it.0 == board).map(|it| it.1.clone()).unwrap_or_default()
    }

    pub fn put(&mut self, board: &str, draft: Draft) {
        self.remove(board);
        if draft != Draft::default() {
            self.0.drain(..self.0.len().saturating_sub(MAX_DRAFTS - 1));
            self.0.push((board.into(), draft));
        }
    }

    pub fn put_text(&mut self, board: &str, text: String) {
        self.put(board, Draft { text, ..self.get(board) });
    }

    pub fn remove(&mut self, board: &str) {
        self.retain(|other| other != board);
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.retain(|it| keep(&it.0));
    }
}
