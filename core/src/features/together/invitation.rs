//! What a link to this screen invites to.

use serde::{Deserialize, Serialize};

use crate::{
    features::{Link, link::PLAY},
    online::{
        Secret, ServerAddress,
        together::{JoinCode, MAX_LABEL_CHARS},
    },
    save::Route,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub server: ServerAddress,
    pub purpose: Purpose,
    /// Who invites, and the name of the group or the room, as the link says. Nothing is asked of a server
    /// before the player agrees, so the link is all that there is to go by.
    pub from: Option<String>,
    pub name: Option<String>,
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
        let name = |key| {
            let name = String::from_iter(
                link.value(key)?.chars().filter(|it| !it.is_control()).take(MAX_LABEL_CHARS),
            );
            Some(name).filter(|name| !name.trim().is_empty())
        };
        Some(Self {
            server: link.server.clone()?,
            purpose: Purpose::of(code)?,
            from: name("from"),
            name: name("name"),
        })
    }

    pub(super) fn link(&self) -> String {
        let code = match &self.purpose {
            Purpose::Play => PLAY.into(),
            Purpose::Join(code) => code.to_string(),
            Purpose::LinkDevice(secret) => secret.to_string(),
        };
        let link = Link::write(Route::Together, Some(&code), Some(&self.server));
        Link::with_value(
            Link::with_value(link, "from", self.from.as_deref()),
            "name",
            self.name.as_deref(),
        )
    }
}

impl Purpose {
    pub(super) fn of(code: &str) -> Option<Self> {
        match code.parse::<JoinCode>() {
            _ if code == PLAY => Some(Self::Play),
            Ok(code) => Some(Self::Join(code)),
            Err(_) => code.parse().ok().map(Self::LinkDevice),
        }
    }
}
