//! Which server is in use, and whether the player has agreed to it.

use crate::{
    online::ServerAddress,
    save::online::{Account, Saved},
};

/// The servers that a launch knows of, beside the one in Settings.
#[derive(Clone, Debug, Default)]
pub struct Servers {
    /// From the command line. It overrides Settings, and is agreement for this launch.
    pub flag: Option<ServerAddress>,
    /// From the build. Settings overrides it.
    pub built_in: Option<ServerAddress>,
}

#[derive(Debug, Default)]
pub(super) struct Consent {
    pub servers: Servers,
    /// The player went offline in spite of the flag.
    pub flag_withdrawn: bool,
    /// The server that this app hosts. It overrides the flag, and is agreement as the flag is.
    pub hosted: Option<ServerAddress>,
}

/// What the session is to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Goal {
    #[default]
    Offline,
    Play(ServerAddress),
    Delete(ServerAddress),
}

impl Goal {
    pub fn address(&self) -> Option<&ServerAddress> {
        match self {
            Self::Offline => None,
            Self::Play(address) | Self::Delete(address) => Some(address),
        }
    }
}

impl Consent {
    pub fn address<'a>(&'a self, saved: &'a Saved) -> Option<&'a ServerAddress> {
        self.fixed().or(saved.address.as_ref()).or(self.servers.built_in.as_ref())
    }

    /// The server that Settings cannot change.
    pub fn fixed(&self) -> Option<&ServerAddress> {
        self.hosted.as_ref().or(self.servers.flag.as_ref())
    }

    pub fn account<'a>(&self, saved: &'a Saved) -> Option<&'a Account> {
        saved.accounts.get(self.address(saved)?)
    }

    pub fn has_agreed(&self, saved: &Saved) -> bool {
        let account = self.account(saved);
        // A shortcut's flag is no answer to the question that follows a removal.
        let is_asking = account.is_some_and(|account| account.removed.is_some());
        (self.fixed().is_some() && !self.flag_withdrawn && !is_asking)
            || account.is_some_and(|account| account.agreed)
    }

    pub fn is_deleting(&self, saved: &Saved) -> bool {
        self.account(saved).is_some_and(|account| account.identity.deleting)
    }

    pub fn goal(&self, saved: &Saved) -> Goal {
        match self.address(saved) {
            Some(address) if self.is_deleting(saved) => Goal::Delete(address.clone()),
            Some(address) if self.has_agreed(saved) => Goal::Play(address.clone()),
            // A server that the player has since left may still have to confirm a deletion.
            _ => {
                let unfinished =
                    saved.accounts.iter().find(|(_, account)| account.identity.deleting);
                unfinished.map_or(Goal::Offline, |(address, _)| Goal::Delete(address.clone()))
            }
        }
    }
}
