//! What every screen may show of the server.

use serde::{Deserialize, Serialize};

use crate::online::{
    BadAddress, DatabaseId, Leaderboard, LeaderboardId, Probe, Profile, Removal, ServerAddress,
    Standings, together::Headline,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub status: Status,
    pub address: Option<ServerAddress>,
    /// The address came from the command line or from hosting, so Settings cannot change it.
    pub is_fixed: bool,
    /// What is wrong with the address that was last typed.
    pub bad_address: Option<BadAddress>,
    pub test: Option<Probe>,
    /// With the chosen words. As last seen, while the server is away.
    pub profile: Option<Profile>,
    /// The player's name, online or not. `None` until one is needed.
    pub name: Option<String>,
    /// The server holds something to delete.
    pub is_registered: bool,
    /// Why the server took this device offline, until the player has answered.
    pub removed: Option<Removal>,
    pub devices: super::devices::View,
    pub(super) leaderboards: Vec<Leaderboard>,
    /// What the server says of itself, once it has been tested.
    pub server_name: Option<String>,
    pub contact: Option<String>,
    /// Discovery found the server, and may find it again if it has moved.
    pub is_nearby: bool,
    pub database: Option<DatabaseId>,
    /// Of the slow matches, the most pressing first.
    pub news: Vec<Headline>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    NoServer,
    NotAgreed,
    Connecting,
    Online,
    /// The app keeps trying by itself.
    Retrying,
    /// The app and the server speak different versions of the protocol.
    UpdateRequired,
    /// The same player has connected from another window.
    Replaced,
    Deleting,
    /// The server does not know the token, and has not removed it. The app keeps trying.
    UnknownPlayer,
    /// So it cannot confirm a deletion either. The app keeps asking.
    DeletionUnconfirmed,
    Banned,
    /// The server has no room. The app keeps trying.
    ServerFull,
    /// The server takes no more from this network just now. The app keeps trying.
    Crowded,
}

impl Status {
    pub fn is_agreed(self) -> bool {
        !matches!(
            self,
            Self::NoServer | Self::NotAgreed | Self::Deleting | Self::DeletionUnconfirmed
        )
    }
}

impl View {
    /// A watched leaderboard, once it has arrived.
    pub fn standings(&self, id: LeaderboardId) -> Option<&Standings> {
        self.leaderboards.iter().find(|known| known.board == id).map(|known| &known.standings)
    }
}
