use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{rules::numble::Variant, save::Shown};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// `None` stands for today's classic daily, whichever that is when Numble is next opened.
    pub shown: Option<Shown>,
    /// The variants whose rules the player has been shown.
    pub help_seen: BTreeSet<Variant>,
    /// The player has been told how to keep a streak that lives in one browser.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub safekeeping_offered: bool,
}
