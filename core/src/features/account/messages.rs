//! What goes into the account, and what comes out.

use serde::{Deserialize, Serialize};

use super::{devices, download::Merge};
use crate::{
    online::{Command, LeaderboardId, ServerAddress, SessionEvent},
    save::{Merged, Progress, Snapshot, online::Saved},
};

pub(crate) type Context<'a> = crate::features::Context<'a, Saved, Cue, Effect, Input>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The address as it was typed. It is tested first if it would replace a server. An empty one
    /// restores the built-in server, if there is one.
    SetAddress(String),
    /// Asks the server for its version, and tells it nothing.
    Test,
    Agree,
    /// Withdraws the agreement, or declines it after a removal. A token stays, for coming back as
    /// the same player.
    GoOffline,
    Retry,
    /// Goes offline, and has the server erase the player as soon as it can be reached.
    DeleteData,
    /// The leaderboards that are on screen.
    Watch(Vec<LeaderboardId>),
    Devices(devices::Event),
    /// Goes online as a new player. The token that the server does not know is kept.
    StartAfresh,
    /// Takes another generated name, in the app's language.
    DrawName,
}

pub(crate) struct Input {
    /// The server in use, whether or not the player has agreed to it.
    pub address: Option<ServerAddress>,
    /// The player's name on this device.
    pub name: Option<String>,
    /// The device's games. Given while there is a vault to sync.
    pub games: Option<Snapshot>,
}

pub(crate) enum Cue {
    DataDeleted,
    Devices(devices::Cue),
}

pub(crate) enum Effect {
    Transport(Command),
    Copy(String),
    SetName(String),
    /// Pass it to the game that it is about.
    TellGame(SessionEvent),
    /// Add these games to the end of the history.
    Append(Progress),
    /// Run it off the input path.
    Merge(Merge),
    Apply(Box<Merged>),
}
