use mikla_core::online::together::MemberId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl From<MemberId> for PlayerId {
    fn from(id: MemberId) -> Self {
        Self(id.0)
    }
}

impl From<PlayerId> for MemberId {
    fn from(id: PlayerId) -> Self {
        Self(id.0)
    }
}

/// Names one lease. A node that has lost its lease comes back under another id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) i64);

impl NodeId {
    /// No lease has it.
    pub const NONE: Self = Self(0);
}
