use mikla_core::online::MatchId;

use super::{
    cache::RowCache,
    ids::PlayerId,
    model::{Account, StoredMatch},
    sql::Connection,
};

/// One connection, and the rows that its open transaction has cached.
pub struct Db {
    pub(super) sql: Connection,
    pub(super) cache: Cache,
}

#[derive(Default)]
pub(super) struct Cache {
    pub accounts: RowCache<PlayerId, Account>,
    pub seats: RowCache<PlayerId, MatchId>,
    pub matches: RowCache<MatchId, StoredMatch>,
    pub last_match_id: Option<MatchId>,
}
