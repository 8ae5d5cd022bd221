use std::{collections::HashMap, sync::Arc};

use mikla_core::online::{
    DatabaseId, MatchId,
    together::{Party, PartyId},
};

use super::{
    cache::RowCache,
    ids::PlayerId,
    model::{Account, StoredMatch},
    sql::Connection,
    unreadable::UnreadableRows,
};

/// One connection, and the rows that its open transaction has cached.
pub struct Db {
    pub(super) sql: Connection,
    pub(super) cache: Cache,
    pub(super) unreadable: UnreadableRows,
    pub(super) id: Arc<str>,
}

impl Db {
    pub fn id(&self) -> DatabaseId {
        DatabaseId(self.id.to_string())
    }
}

#[derive(Default)]
pub(super) struct Cache {
    pub accounts: RowCache<PlayerId, Account>,
    pub seats: RowCache<PlayerId, MatchId>,
    pub matches: RowCache<MatchId, StoredMatch>,
    pub parties: RowCache<PartyId, Party>,
    pub last_match_id: Option<MatchId>,
    pub unreadable_matches: HashMap<PlayerId, UnreadableMatch>,
}

#[derive(Clone, Copy)]
pub(super) struct UnreadableMatch {
    pub id: MatchId,
    pub players: [PlayerId; 2],
}
