use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub choices: Choices,
    pub offered: bool,
    pub last_sent: Option<NaiveDate>,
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
