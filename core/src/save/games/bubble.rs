use serde::{Deserialize, Serialize};

/// A round under way is not saved: one that is cut off sets no record and harms none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    /// When the latest daily grid was shown. That one is lost if it is cut off.
    pub daily_shown_unix_ms: Option<i64>,
}
