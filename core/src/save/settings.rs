use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub theme: Theme,
    pub colour_blind: bool,
    pub hard_mode: bool,
    pub sound: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, colour_blind: false, hard_mode: false, sound: true }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}
