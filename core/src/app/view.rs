//! What the app tells the UI.

use serde::{Deserialize, Serialize};

use super::{Place, Repair, SaveError, bubble, home, lingo, numble};
use crate::save::Settings;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Rises with every View, so that the UI can drop one that was overtaken.
    pub number: u64,
    pub screen: Screen,
    pub settings: Settings,
    pub save_error: Option<SaveError>,
    pub repairs: Vec<Repair>,
    pub reminder: super::reminder::View,
    pub transfer: Option<super::transfer::View>,
    pub online: super::online::View,
    /// When to send [`Event::Tick`](super::Event::Tick), on the steady clock.
    pub tick_at_ms: u64,
    /// Each cue is in exactly one View: play it even if that View was overtaken.
    pub cues: Vec<Cue>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    Home(home::View),
    Numble(numble::View),
    Bubble(bubble::View),
    Lingo(lingo::View),
}

impl Screen {
    pub fn place(&self) -> Place {
        match self {
            Self::Home(_) => Place::Home,
            Self::Numble(_) => Place::Numble,
            Self::Bubble(_) => Place::Bubble,
            Self::Lingo(_) => Place::Lingo,
        }
    }
}

/// Something that just happened, for the UI to sound, move or announce.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    BadLink,
    Copied,
    /// The clipboard or the browser failed, so the player gets the text instead.
    CopyByHand(String),
    Transfer(super::transfer::Cue),
    OnlineDataDeleted,
    Devices(super::online::devices::Cue),
    Numble(numble::Cue),
    Bubble(bubble::Cue),
    Lingo(lingo::Cue),
}
