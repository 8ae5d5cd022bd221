//! What goes into hosting, and what comes out.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use super::Network;
use crate::{
    online::{DatabaseId, HostedStatus, NearbyServer},
    save::hosting::Saved,
};

/// Its input is the player's name, which is not that of a guest.
pub(crate) type Context<'a> =
    crate::features::Context<'a, Saved, Infallible, Output, Option<String>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// Starts hosting if the player has chosen that for every launch.
    Launched,
    Start,
    Stop,
    Rename(String),
    UseAnotherPort,
    /// By the name of its interface.
    ChooseNetwork(String),
    Resume(bool),
    Tray(bool),
    /// Whether the list of nearby servers is on screen.
    Look(bool),
    Join(DatabaseId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Stops any server, then starts and announces this one.
    Serve(Option<Plan>),
    Look(bool),
    /// Whether to keep the computer from going to sleep by itself.
    StayAwake(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub name: String,
    /// Such as `mikla-4821.local`.
    pub host: String,
    pub port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Report {
    Server(HostedStatus),
    /// The server did not start, or has ended unasked.
    Failed(Failure),
    /// Every IPv4 address of the computer but loopback.
    Networks(Vec<Network>),
    Found(Vec<NearbyServer>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    PortInUse(u16),
    NotInstalled,
    Ended,
}

/// For the system's own dialog, since there may be no window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuitQuestion {
    pub text: String,
    pub quit: &'static str,
    pub stay: &'static str,
}

pub(crate) enum Output {
    Host(Effect),
    /// Play on this server until told of none.
    PlayOn(Option<NearbyServer>),
    Join(NearbyServer),
    /// The device may have a player on it already.
    Found(NearbyServer),
}
