//! Choosing a server. One that is in use is replaced only by another that has answered.

use super::consent::Consent;
use crate::{
    features::{Link, Now},
    online::{BadAddress, NearbyServer, Probe, Secret, ServerAddress, SessionEvent},
    save::online::{self, Saved},
};

/// A server that is to take the place of the one in use.
pub(super) struct Candidate {
    pub address: ServerAddress,
    /// `None` once it has failed to answer.
    pub purpose: Option<Purpose>,
}

pub(super) enum Purpose {
    /// Its address was typed.
    Keep,
    /// The event tells the game that asked, should it not answer.
    Agree(Box<SessionEvent>),
    Link(Secret),
}

impl Candidate {
    /// `None` until the probe has ended.
    pub fn has_answered(probe: Option<Probe>) -> Option<bool> {
        match probe? {
            Probe::Testing => None,
            Probe::Works | Probe::Refused(_) => Some(true),
            Probe::Unreachable | Probe::NotMikla => Some(false),
        }
    }
}

impl Consent {
    /// `shared_at` is where guests reach the server that this app hosts.
    pub fn would_be_replaced_by(
        &self,
        server: &ServerAddress,
        shared_at: Option<&ServerAddress>,
        saved: &Saved,
    ) -> bool {
        let server = saved.address_for(server.clone());
        shared_at != Some(&server) && self.address(saved).is_some_and(|current| *current != server)
    }

    /// Makes this the server in Settings, drops the one from the command line, and gives the address of
    /// its account. A host that follows its own link goes on as it was.
    pub fn choose(
        &mut self,
        server: ServerAddress,
        shared_at: Option<&ServerAddress>,
        saved: &mut Saved,
    ) -> ServerAddress {
        let is_own = |hosted: &_| *hosted == server || shared_at == Some(&server);
        if let Some(hosted) = self.hosted.clone().filter(is_own) {
            return hosted;
        }
        (self.servers.flag, self.hosted) = (None, None);
        saved.address.insert(saved.address_for(server)).clone()
    }
}

/// `None` for an empty text. A bare name could be a mistyped code, which must never be looked up as a host.
pub(super) fn typed_address(text: &str) -> Result<Option<ServerAddress>, BadAddress> {
    match Link::site_in(text) {
        "" => Ok(None),
        name if !name.contains(['.', ':']) && !name.eq_ignore_ascii_case("localhost") => {
            Err(BadAddress::Code)
        }
        address => address.parse().map(Some),
    }
}

/// Notes where the server is, and gives the address of its account.
pub(super) fn locate(server: NearbyServer, saved: &mut Saved) -> ServerAddress {
    let address = saved.address_of(&server.database).unwrap_or(server.address);
    saved.account(address.clone()).found_at = Some(server.found_at);
    address
}

pub(super) fn agree_as_guest(account: &mut online::Account, now: Now) {
    if !account.agreed {
        account.guest_since_ms = Some(now.unix_ms);
    }
    agree(account);
}

pub(super) fn agree(account: &mut online::Account) {
    (account.agreed, account.removed) = (true, None);
}
