//! What every screen may show of the server.

use serde::{Deserialize, Serialize};

use super::{Context, address, has_agreed, known_account};
use crate::online::{
    BadAddress, Board, Connection, Leaderboard, Probe, Profile, Refusal, ServerAddress, Standings,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub status: Status,
    pub address: Option<ServerAddress>,
    /// The address came from the command line, so Settings cannot change it.
    pub is_fixed: bool,
    /// What is wrong with the address that was last typed.
    pub bad_address: Option<BadAddress>,
    pub test: Option<Probe>,
    /// As last seen, while the server is away.
    pub profile: Option<Profile>,
    /// The server holds something to delete.
    pub is_registered: bool,
    pub devices: super::devices::View,
    leaderboards: Vec<Leaderboard>,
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
}

impl Status {
    pub fn is_agreed(self) -> bool {
        !matches!(self, Self::NoServer | Self::NotAgreed | Self::Deleting)
    }
}

impl View {
    /// A watched leaderboard, once it has arrived.
    pub fn standings(&self, board: Board) -> Option<&Standings> {
        self.leaderboards.iter().find(|known| known.board == board).map(|known| &known.standings)
    }
}

impl Context {
    pub fn online_status(&self) -> Status {
        match self.online.state().connection {
            _ if address(self).is_none() => Status::NoServer,
            _ if known_account(self).is_some_and(|account| account.deleting) => Status::Deleting,
            _ if !has_agreed(self) => Status::NotAgreed,
            Connection::Off | Connection::Connecting => Status::Connecting,
            Connection::Online => Status::Online,
            Connection::Retrying(_) => Status::Retrying,
            Connection::Stopped(Refusal::Replaced) => Status::Replaced,
            Connection::Stopped(_) => Status::UpdateRequired,
        }
    }
}

pub(in crate::app) fn view(context: &Context) -> View {
    let (online, address) = (&context.online, address(context));
    View {
        status: context.online_status(),
        is_fixed: online.servers.flag.is_some(),
        bad_address: online.bad_address,
        test: online.state().probe.filter(|_| online.tested == address),
        address,
        profile: profile(context).cloned(),
        is_registered: known_account(context).is_some_and(|account| account.token.is_some()),
        devices: super::devices::view(context),
        leaderboards: online.state().leaderboards.clone(),
    }
}

pub(in crate::app) fn profile(context: &Context) -> Option<&Profile> {
    known_account(context)?.profile.as_ref().filter(|_| context.online_status().is_agreed())
}
