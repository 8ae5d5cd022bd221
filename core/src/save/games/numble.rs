use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    rules::numble::{Sprint, Variant},
    save::Shown,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// `None` stands for today's classic daily, whichever that is when Numble is next opened.
    pub shown: Option<Shown>,
    /// The variants whose rules the player has been shown.
    pub help_seen: BTreeSet<Variant>,
    /// The player has been told how to keep a streak that lives in one browser.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safekeeping_offered: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sprint: Option<OpenSprint>,
}

/// A sprint whose time is not up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenSprint {
    pub sprint: Sprint,
    pub spent_ms: u32,
    /// It is on screen in place of any puzzle.
    pub is_shown: bool,
}

impl Saved {
    /// Has Numble open at today's puzzle. Nothing that is begun is lost.
    pub fn forget_screen(&mut self) {
        self.shown = None;
        self.sprint.iter_mut().for_each(|open| open.is_shown = false);
    }
}
