//! What a link to this screen invites to.

use serde::{Deserialize, Serialize};

use crate::{
    features::{Link, link::PLAY},
    online::{
        Secret, ServerAddress,
        together::{JoinCode, PartyKind},
    },
    save::Route,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub server: ServerAddress,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Play,
    LinkDevice(Secret),
    Join(JoinCode),
}

impl Invitation {
    pub(super) fn in_link(link: &Link) -> Option<Self> {
        let code = link.code.as_ref().filter(|_| link.route == Route::Together)?;
        Some(Self { server: link.server.clone()?, purpose: Purpose::of(code)? })
    }

    pub(super) fn link(&self) -> String {
        let code = match &self.purpose {
            Purpose::Play => PLAY.into(),
            Purpose::Join(code) => code.to_string(),
            Purpose::LinkDevice(secret) => secret.to_string(),
        };
        Link::write(Route::Together, Some(&code), Some(&self.server))
    }
}

impl Purpose {
    pub(super) fn of(code: &str) -> Option<Self> {
        match code.parse::<JoinCode>() {
            _ if code == PLAY => Some(Self::Play),
            Ok(code) => (code.kind() != PartyKind::Match).then_some(Self::Join(code)),
            Err(_) => code.parse().ok().map(Self::LinkDevice),
        }
    }
}
