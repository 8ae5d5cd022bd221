//! A server that an app hosts, and how it is found on a local network.

use serde::{Deserialize, Serialize};

use super::{DatabaseId, ServerAddress};

/// What discovery says of a server. Anyone on the network can say it, so it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NearbyServer {
    pub name: String,
    pub database: DatabaseId,
    /// By its `.local` name, which stays the same from day to day.
    pub address: ServerAddress,
    /// By its IP address.
    pub found_at: ServerAddress,
}

/// A line that a hosted server prints for its app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostedStatus {
    PortInUse,
    Serving(DatabaseId),
    /// The names of those who are connected.
    Players(Vec<String>),
}
