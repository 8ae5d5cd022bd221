//! What the UI tells the app.

use serde::{Deserialize, Serialize};

use super::{bubble, lingo, numble};
use crate::save::Theme;
use crate::texts::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The UI has loaded and wants its first View.
    Started,
    /// The first View is on screen, so slower work may begin.
    Painted,
    /// The time that a View asked for has come, or the window is back in front.
    Tick,
    /// The window was hidden, or lost the focus.
    Away,
    /// The app is about to close.
    Quitting,
    Open(Place),
    Set(Setting),
    DismissRepairs,
    AchievementsSeen,
    /// The system opened a link with the app.
    Link(String),
    Reminder(super::reminder::Event),
    Transfer(super::transfer::Event),
    Online(super::online::Event),
    Numble(numble::Event),
    Bubble(bubble::Event),
    Lingo(lingo::Event),
}

/// Where in the app the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Home,
    Numble,
    Bubble,
    Lingo,
}

impl Place {
    /// Its name in a link.
    pub fn path(self) -> &'static str {
        match self {
            Self::Home => "",
            Self::Numble => "numble",
            Self::Bubble => "bubble",
            Self::Lingo => "lingo",
        }
    }

    pub fn at(path: &str) -> Option<Self> {
        let all = [Self::Home, Self::Numble, Self::Bubble, Self::Lingo];
        all.into_iter().find(|place| place.path() == path)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Theme(Theme),
    ColourBlind(bool),
    HardMode(bool),
    Sound(bool),
    /// `None` follows the system.
    Language(Option<Language>),
    SystemLanguage(Language),
}
