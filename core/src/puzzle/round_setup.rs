//! What a host asks of one round of a room.

use std::slice::from_ref;

use serde::{Deserialize, Serialize};

use super::{Game, Ruleset};
use crate::rules::{lingo::WordLanguage, numble::Variant};

/// Of one game in a room.
pub const MAX_ROUNDS: u32 = 20;
pub const MAX_CLUE_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSetup {
    pub ruleset: Ruleset,
    /// The host's own. With none, the server deals one.
    #[serde(default)]
    pub answer: Option<String>,
    /// With Easy equations: one after another, for as long as the round lasts.
    #[serde(default)]
    pub sprint: bool,
    /// Everybody sees it while the round lasts.
    #[serde(default)]
    pub clue: Option<String>,
}

impl RoundSetup {
    pub const SPRINT: Self =
        Self { ruleset: Ruleset::Numble(Variant::Easy), answer: None, sprint: true, clue: None };

    pub fn new(ruleset: Ruleset, answer: Option<String>) -> Self {
        Self { ruleset, answer, sprint: false, clue: None }
    }

    /// Whether a room can have it: its clue is one short line, and the server can deal its puzzle, or
    /// the players' keys can type its answer.
    pub(crate) fn is_playable(&self) -> bool {
        let is_line = |clue: &String| {
            (1..=MAX_CLUE_CHARS).contains(&clue.chars().count()) && !clue.contains(char::is_control)
        };
        let has_keys = |game: Game| {
            let has_keys = |it: WordLanguage| it.is_known() && it.has_keys_for(&game.answers()[0]);
            self.ruleset.language().is_none_or(has_keys)
        };
        let has_puzzle = match &self.answer {
            _ if self.sprint => *self == Self::SPRINT,
            Some(answer) => {
                Game::with_answers(self.ruleset, from_ref(answer)).is_some_and(has_keys)
            }
            None => Ruleset::all().any(|dealt| dealt == self.ruleset),
        };
        has_puzzle && self.clue.as_ref().is_none_or(is_line)
    }
}
