use serde::{Deserialize, Serialize};

use crate::{rules::lingo::WordLanguage, texts::Language};

/// A setting that a save lacks has its default, so a new one needs no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub colour_blind: bool,
    pub hard_mode: bool,
    pub sound: bool,
    /// `None` follows the system.
    pub chosen_language: Option<Language>,
    /// As the window last reported it, so that the shell has it with no window open.
    pub system_language: Language,
    pub vibration: bool,
    /// Once a day, in a build that has an address for them.
    pub check_for_updates: bool,
    /// Of an equation, or of a word that is played by itself.
    pub show_time: bool,
    /// Lingo's. `None` until the player chooses.
    pub chosen_words: Option<WordLanguage>,
}

impl Settings {
    pub fn language(&self) -> Language {
        self.chosen_language.unwrap_or(self.system_language)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            colour_blind: false,
            hard_mode: false,
            sound: true,
            vibration: true,
            check_for_updates: false,
            show_time: false,
            chosen_words: None,
            chosen_language: None,
            system_language: Language::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}
