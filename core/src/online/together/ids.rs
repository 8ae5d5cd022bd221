use serde::{Deserialize, Serialize};

use crate::rules::Seed;

/// Drawn by whoever asks for the party, so that a repeated request makes no second one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PartyId(pub Seed);

/// The server's number for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub i64);
