use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    /// A link that the player has yet to answer.
    pub invitation: Option<String>,
    /// The last that the player typed, to offer next time.
    pub nickname: String,
}
