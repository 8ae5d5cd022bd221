//! What the UI tells the app.

use serde::{Deserialize, Serialize};

use crate::{
    features,
    puzzle::Ruleset,
    rules::lingo::WordLanguage,
    save::{Route, Settings, Theme, games::with_screens},
    texts::Language,
};

macro_rules! declare_event {
    ($($Game:ident $game:ident,)*) => {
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
            Open(Route),
            Set(Setting),
            DismissRepairs,
            AchievementsSeen,
            /// The system opened a link with the app.
            Link(String),
            Reminder(features::reminder::Event),
            Transfer(features::transfer::Event),
            Online(features::account::Event),
            $($Game(features::$game::Event),)*
            /// The window can no longer be seen, or can be again. [`Away`](Self::Away) comes too.
            Hidden(bool),
            Updates(features::updates::Event),
            Hosting(features::hosting::Event),
            /// One text for Home's dailies.
            ShareToday,
            OpenDaily(Ruleset),
        }
    };
}
with_screens!(declare_event);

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
    Vibration(bool),
    CheckForUpdates(bool),
    ShowTime(bool),
    Words(WordLanguage),
}

impl Setting {
    pub(super) fn apply(self, settings: &mut Settings) {
        match self {
            Self::Theme(theme) => settings.theme = theme,
            Self::ColourBlind(on) => settings.colour_blind = on,
            Self::HardMode(on) => settings.hard_mode = on,
            Self::Sound(on) => settings.sound = on,
            Self::ShowTime(on) => settings.show_time = on,
            Self::Words(language) => settings.chosen_words = Some(language),
            Self::Vibration(on) => settings.vibration = on,
            Self::CheckForUpdates(on) => settings.check_for_updates = on,
            Self::Language(language) => settings.chosen_language = language,
            Self::SystemLanguage(language) => settings.system_language = language,
        }
    }
}
