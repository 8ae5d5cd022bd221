//! What a host asks of one round of a room.

use serde::{Deserialize, Serialize};

use super::Ruleset;
use crate::rules::numble::Variant;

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

    /// Whether its clue is one short line, and its words are in a language that this release has.
    pub(crate) fn is_well_formed(&self) -> bool {
        let is_line = |clue: &String| {
            (1..=MAX_CLUE_CHARS).contains(&clue.chars().count()) && !clue.contains(char::is_control)
        };
        self.clue.as_ref().is_none_or(is_line)
            && self.ruleset.language().is_none_or(|it| it.is_known())
            && (!self.sprint || *self == Self::SPRINT)
    }
}
