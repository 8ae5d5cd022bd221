//! A server that an app hosts: how it is found on a local network, and how it proves itself.

use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{DatabaseId, ServerAddress, Token};
use crate::rules::Seed;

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

/// Shows that a server has a token's hash, to a device that has not sent the token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Proof {
    proof: String,
}

impl Proof {
    /// `address` is the one at which the server was asked. Without it, an impostor could pass the
    /// question on to the real server.
    pub fn new(token_sha256: &[u8], nonce: Seed, address: &str) -> Self {
        let mac = Hmac::<Sha256>::new_from_slice(token_sha256).expect("HMAC takes any key");
        let mac = mac.chain_update(format!("{nonce} {address}"));
        Self { proof: format!("{:x}", mac.finalize().into_bytes()) }
    }

    /// The path to ask, which names the device by the start of its token's hash, and the answer.
    pub(super) fn question(token: &Token, nonce: Seed, address: &ServerAddress) -> (String, Self) {
        let hash = Sha256::digest(&token.0);
        let path = format!("/v1/proof/{}/{nonce}", &format!("{hash:x}")[..16]);
        (path, Self::new(&hash, nonce, &address.to_string()))
    }
}
