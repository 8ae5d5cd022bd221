//! The servers that a device has used, and who the player is on each.

use std::{collections::BTreeMap, fmt, mem};

use serde::{Deserialize, Deserializer, Serialize};
use sha2::{Digest, Sha256};

use super::{ServerAddress, sync};
use crate::rules::{
    Seed,
    lingo::{WordLanguage, versus::Profile},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub address: Option<ServerAddress>,
    pub accounts: BTreeMap<ServerAddress, Account>,
}

/// What a device has at one address. Its tokens go to no other, unless that has their certificate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Account {
    pub agreed: bool,
    /// The one in use.
    #[serde(flatten)]
    pub identity: Identity,
    /// Those that the server did not know when it was last asked. Their database may come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<Identity>,
    /// Why the device was taken offline, until the player has answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub removed: Option<Removal>,
    /// Where discovery last found the server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_at: Option<ServerAddress>,
    /// When the player came as a guest. Earlier dailies stay on the device while this is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest_since_ms: Option<i64>,
}

/// Who the device is in one database.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub token: Option<Token>,
    /// `None` until a welcome has named it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub database: Option<DatabaseId>,
    /// A hosted server's, pinned at first contact. The token then travels only by TLS with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub certificate: Option<Fingerprint>,
    /// As last seen, for Home.
    #[serde(default, alias = "profile", deserialize_with = "read_player")]
    pub player: Option<Player>,
    /// The server has yet to confirm a deletion.
    pub deleting: bool,
    pub sync: sync::Saved,
    /// The slow matches and paced rooms as last seen. They are text, so that only online play has the code for them.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub matches: String,
}

impl Saved {
    /// The account on a server, which is made if there is none.
    pub fn account(&mut self, address: ServerAddress) -> &mut Account {
        self.accounts.entry(address).or_default()
    }

    /// Where to connect for the account at this address.
    pub fn reach<'a>(&'a self, address: &'a ServerAddress) -> &'a ServerAddress {
        self.found_at(address).unwrap_or(address)
    }

    pub fn found_at(&self, address: &ServerAddress) -> Option<&ServerAddress> {
        self.accounts.get(address)?.found_at.as_ref()
    }

    /// The address of the account that a link to `server` is about.
    pub fn address_for(&self, server: ServerAddress) -> ServerAddress {
        let found = self.accounts.iter().find(|(_, it)| it.found_at.as_ref() == Some(&server));
        found.map_or(server, |(address, _)| address.clone())
    }

    /// The address at which the device has a player in this database. A server that is reached
    /// over HTTPS is never swapped for one on the local network.
    pub fn address_of(&self, database: &DatabaseId) -> Option<ServerAddress> {
        let mut plain = self.accounts.iter().filter(|(address, _)| address.is_plain());
        let found = plain.find(|(_, it)| it.identity.database.as_ref() == Some(database));
        found.map(|(address, _)| address.clone())
    }

    /// Marks a result as one to send to every vault. True if a full pass will send it.
    pub fn mark_unsent(&mut self, id: Seed) -> bool {
        let identities = self.accounts.values_mut().flat_map(Account::identities);
        let positions = identities.filter_map(|identity| identity.sync.position.as_mut());
        positions.fold(false, |is_in_pass, position| position.mark_unsent(id) | is_in_pass)
    }

    /// Whether some server has a copy of the games.
    pub fn syncs(&self) -> bool {
        self.accounts.values().any(|account| account.identity.sync.position.is_some())
    }
}

impl Account {
    pub fn identities(&mut self) -> impl Iterator<Item = &mut Identity> {
        self.set_aside.iter_mut().chain([&mut self.identity])
    }

    /// Keeps the identity in use for later, and leaves room for a new one.
    pub fn start_afresh(&mut self) {
        self.replace_identity(Identity::default());
    }

    /// Takes up the next identity that may be of this database. False if there is none.
    pub fn try_another(&mut self, database: &DatabaseId) -> bool {
        self.take_up(|identity| identity.database.as_ref().is_none_or(|own| own == database))
    }

    /// Drops the identity in use, which its own database has said is gone.
    pub fn drop_identity(&mut self) {
        let was_deleting = mem::take(&mut self.identity).deleting;
        if !self.agreed {
            self.take_up(|identity| identity.deleting);
        } else if was_deleting {
            // One that was made since the deletion is the player's, who has asked for no other.
            self.take_up(|identity| !identity.deleting);
        }
    }

    fn take_up(&mut self, suits: impl Fn(&Identity) -> bool) -> bool {
        let next = self.set_aside.iter().position(suits).map(|index| self.set_aside.remove(index));
        next.map(|next| self.replace_identity(next)).is_some()
    }

    fn replace_identity(&mut self, next: Identity) {
        let former = mem::replace(&mut self.identity, next);
        if former.token.is_some() {
            self.set_aside.push(former);
        }
    }
}

/// A player as a server knows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// For each language of words in which they have finished a ranked match.
    pub ratings: BTreeMap<WordLanguage, Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: i32,
    pub wins: u32,
    pub losses: u32,
}

impl Player {
    pub fn named(name: String) -> Self {
        Self { name, ratings: BTreeMap::new() }
    }

    pub fn profile(&self, language: WordLanguage) -> Profile {
        let name = self.name.clone();
        match self.ratings.get(&language) {
            Some(&Rating { rating, wins, losses }) => Profile { name, rating, wins, losses },
            None => Profile::newcomer(name),
        }
    }
}

impl From<Profile> for Rating {
    fn from(Profile { rating, wins, losses, .. }: Profile) -> Self {
        Self { rating, wins, losses }
    }
}

/// Reads an older save's `profile` too, whose one rating is the Latvian one.
fn read_player<'de, D: Deserializer<'de>>(saved: D) -> Result<Option<Player>, D::Error> {
    #[derive(Deserialize)]
    struct Stored {
        name: String,
        #[serde(default)]
        ratings: BTreeMap<WordLanguage, Rating>,
        #[serde(flatten)]
        latvian: Option<Rating>,
    }
    Ok(Option::deserialize(saved)?.map(|Stored { name, mut ratings, latvian }| {
        ratings.extend(latvian.map(|rating| (WordLanguage::LATVIAN, rating)));
        Player { name, ratings }
    }))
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

/// The random id of a server's database, which its backups and copies keep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct DatabaseId(pub String);

/// The SHA-256 of a certificate, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(certificate_der: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(certificate_der)))
    }
}

/// Why a database has given up a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    /// The player asked for it.
    Deleted,
    Unlinked,
    /// The player never played, and stayed away.
    Expired,
}

impl Removal {
    pub const ALL: [Self; 3] = [Self::Deleted, Self::Unlinked, Self::Expired];

    /// As it is sent and stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deleted => "deleted",
            Self::Unlinked => "unlinked",
            Self::Expired => "expired",
        }
    }
}
