//! What the screen shows of hosting.

use serde::{Deserialize, Serialize};

use super::{Failure, Network};
use crate::{
    online::{NearbyServer, Platform},
    texts,
};

/// What the host of the app can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Abilities {
    pub can_host: bool,
    pub can_look: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub abilities: Abilities,
    pub stage: Stage,
    pub resume: bool,
    pub tray: bool,
    pub nearby: Vec<NearbyServer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Off,
    Starting,
    Serving(Box<Serving>),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Serving {
    pub name: String,
    pub host: String,
    pub port: u16,
    /// The one that the link is for comes first.
    pub networks: Vec<Network>,
    /// For the QR code. `None` with no network.
    pub link: Option<String>,
    pub guests: Vec<String>,
    /// Nobody has joined for long enough to suggest why.
    pub is_unvisited: bool,
    pub platform: Platform,
}

impl Serving {
    pub fn firewall_advice(&self) -> texts::Text {
        match self.platform {
            // Its question leaves block rules behind for a user who is no administrator, whatever
            // they answer, and those outweigh an open port.
            Platform::Windows => texts::HOSTING_FIREWALL_WINDOWS,
            _ => texts::HOSTING_FIREWALL,
        }
    }
}
