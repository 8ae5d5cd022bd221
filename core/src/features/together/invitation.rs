//! What a link to this screen invites to.

use serde::{Deserialize, Serialize};

use crate::{
    features::{Link, link::PLAY},
    online::{Secret, ServerAddress},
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
}

impl Invitation {
    pub(super) fn in_link(link: &Link) -> Option<Self> {
        let code = link.code.as_ref().filter(|_| link.route == Route::Together)?;
        Some(Self { server: link.server.clone()?, purpose: Purpose::of(code)? })
    }

    pub(super) fn link(&self) -> String {
        let code = match &self.purpose {
            Purpose::Play => PLAY.into(),
            Purpose::LinkDevice(secret) => secret.to_string(),
        };
        Link::write(Route::Together, Some(&code), Some(&self.server))
    }
}

impl Purpose {
    fn of(code: &str) -> Option<Self> {
        if code == PLAY { Some(Self::Play) } else { code.parse().ok().map(Self::LinkDevice) }
    }
}
