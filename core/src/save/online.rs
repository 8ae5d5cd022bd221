//! The servers that a device has used, and who the player is on each.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{ServerAddress, sync};
use crate::rules::{Seed, lingo::versus::Profile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub address: Option<ServerAddress>,
    pub accounts: BTreeMap<ServerAddress, Account>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Account {
    pub agreed: bool,
    pub token: Option<Token>,
    /// As last seen, for Home.
    pub profile: Option<Profile>,
    /// The server has yet to confirm a deletion.
    pub deleting: bool,
    pub sync: sync::Saved,
}

impl Saved {
    /// The account on a server, which is made if there is none.
    pub fn account(&mut self, address: ServerAddress) -> &mut Account {
        self.accounts.entry(address).or_default()
    }

    /// Marks a result as one to send to every vault. True if a full pass will send it.
    pub fn mark_unsent(&mut self, id: Seed) -> bool {
        let mut is_in_pass = false;
        for account in self.accounts.values_mut() {
            if let Some(position) = &mut account.sync.position {
                is_in_pass |= position.mark_unsent(id);
            }
        }
        is_in_pass
    }
}

/// The secret by which a server knows a device, and so its player. It is left out of `Debug` output.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Token(pub String);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
