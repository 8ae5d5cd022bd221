//! What the app tells the UI.

use serde::{Deserialize, Serialize};

use super::{Repair, SaveError, home};
use crate::{
    features::{self, account, hosting, reminder, transfer, updates},
    rules::lingo::WordLanguage,
    save::{Achievement, Route, Settings, games::with_screens},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Rises with every View, so that the UI can drop one that was overtaken.
    pub number: u64,
    pub screen: Screen,
    pub settings: Settings,
    /// The language of Lingo's words, whether or not the player has chosen it.
    pub words: WordLanguage,
    pub save_error: Option<SaveError>,
    pub repairs: Vec<Repair>,
    pub reminder: reminder::View,
    pub transfer: Option<transfer::View>,
    pub online: account::View,
    /// When to send [`Event::Tick`](super::Event::Tick), on the steady clock.
    pub tick_at_ms: u64,
    /// Each cue is in exactly one View: play it even if that View was overtaken.
    pub cues: Vec<Cue>,
    /// `None` in a build that cannot update itself.
    pub updates: Option<updates::View>,
    pub hosting: hosting::View,
}

macro_rules! declare_screen_and_cue {
    ($($Game:ident $game:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Screen {
            Home(home::View),
            /// The host has yet to add it.
            Loading(Route),
            $($Game(features::$game::View),)*
        }

        impl Screen {
            pub fn route(&self) -> Route {
                match self {
                    Self::Home(_) => Route::Home,
                    Self::Loading(route) => *route,
                    $(Self::$Game(_) => Route::$Game,)*
                }
            }
        }

        /// Something that just happened, for the UI to sound, move or announce.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Cue {
            BadLink,
            Copied,
            FileSaved,
            /// The clipboard or the browser failed, so the player gets the text instead.
            CopyByHand(String),
            Transfer(transfer::Cue),
            OnlineDataDeleted,
            Devices(account::devices::Cue),
            $($Game(features::$game::Cue),)*
            /// The game that has just ended earned it.
            Earned(Achievement),
        }

        $(impl From<features::$game::Cue> for Cue {
            fn from(cue: features::$game::Cue) -> Self {
                Self::$Game(cue)
            }
        })*
    };
}
with_screens!(declare_screen_and_cue);

impl From<account::devices::Cue> for Cue {
    fn from(cue: account::devices::Cue) -> Self {
        Self::Devices(cue)
    }
}

impl From<account::Cue> for Cue {
    fn from(cue: account::Cue) -> Self {
        match cue {
            account::Cue::DataDeleted => Self::OnlineDataDeleted,
            account::Cue::Devices(cue) => Self::Devices(cue),
        }
    }
}

impl Screen {
    /// The code of a link that leads its players back to the group, room or slow match on screen.
    pub fn place(&self) -> Option<String> {
        match self {
            Self::Together(view) => view.place.clone(),
            Self::Lingo(view) => view.place.clone(),
            _ => None,
        }
    }
}
