use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub choices: Choices,
    pub offered: bool,
    pub last_sent: Option<NaiveDate>,
    /// Whether to notify of slow matches. Until the player says, the app does and a server does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turns: Option<bool>,
    /// Whether a server warns of a turn that is about to run out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadlines: Option<bool>,
    /// The browser may have a push subscription.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_subscribed: bool,
}

impl Saved {
    pub fn wants_push(&self) -> bool {
        self.choices.is_on || self.turns == Some(true) || self.deadlines == Some(true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub is_on: bool,
    /// Minutes after midnight.
    pub at: u16,
    pub tray: bool,
    pub start_at_login: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { is_on: false, at: 9 * 60, tray: false, start_at_login: false }
    }
}
