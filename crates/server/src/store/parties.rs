//! Parties, a row of `gatherings` each, and the rows that lead from a player to them.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::together::{JoinCode, MemberId, Party, PartyId, PartyKind},
};
use serde::{Deserialize, Serialize};
use sqlx::Result;

use super::{
    cache::Change,
    db::Db,
    ids::PlayerId,
    json::{from_json, to_versioned_json},
    matches::DueCursor,
    sql::{Raw, row, values},
};
use crate::limits::Counted;

row! { struct PartyRow { id: i64, state: Raw } }
row! { struct DueRow { id: i64, due_at: i64 } }
row! { struct ParticipantRow { gathering: i64, kind: String } }

/// A struct, which has room for the number of its format.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    #[serde(rename = "gathering")]
    party: T,
}

const FORMER: &str = "former";

pub(super) fn id_of(id: i64) -> PartyId {
    PartyId(Seed(id.cast_unsigned()))
}

fn participants(party: Option<&Party>) -> BTreeSet<(MemberId, &'static str)> {
    let Some(party) = party else { return BTreeSet::new() };
    let players = party.players().into_iter().map(|id| (id, party.kind().name()));
    players.chain(party.former_players().into_iter().map(|id| (id, FORMER))).collect()
}

impl Db {
    /// To its players, one that cannot be read is none.
    pub async fn party(&mut self, id: PartyId) -> Result<Option<&Party>> {
        if !self.cache.parties.contains(id) {
            let sql = "SELECT id, state FROM gatherings WHERE id = $1";
            let row: Option<PartyRow> = self.sql.first(sql, values![id]).await?;
            let readable = row.and_then(|row| {
                self.unreadable.check("gatherings", row.id, from_json(&row.state.0))
            });
            self.cache.parties.insert_read(id, readable.map(|Stored { party }| party));
        }
        Ok(self.cache.parties.get(id))
    }

    /// It must have been read. `None` deletes it.
    pub fn set_party(&mut self, id: PartyId, party: Option<Party>) {
        self.cache.parties.set(id, party);
    }

    pub async fn party_with_code(
        &mut self,
        code: &JoinCode,
        _: Counted,
    ) -> Result<Option<PartyId>> {
        self.holder_of(&code.to_string()).await
    }

    /// For a code that the server has drawn.
    pub async fn is_code_free(&mut self, party: &Party) -> Result<bool> {
        let Some(code) = party.code() else { return Ok(true) };
        Ok(self.holder_of(&code).await?.is_none())
    }

    async fn holder_of(&mut self, code: &str) -> Result<Option<PartyId>> {
        self.write_parties().await?;
        let sql = "SELECT id FROM gatherings WHERE code = $1";
        Ok(self.sql.column(sql, values![code]).await?.pop().map(id_of))
    }

    /// With no kind for one that the player has left.
    pub async fn parties_naming(
        &mut self,
        player: PlayerId,
    ) -> Result<Vec<(PartyId, Option<PartyKind>)>> {
        self.write_parties().await?;
        let sql = "SELECT gathering, kind FROM participants WHERE player = $1 ORDER BY gathering";
        let rows = self.sql.all(sql, values![player]).await?;
        let listed = |ParticipantRow { gathering, kind }| {
            (id_of(gathering), PartyKind::ALL.into_iter().find(|known| known.name() == kind))
        };
        Ok(rows.into_iter().map(listed).collect())
    }

    pub async fn parties_of(&mut self, player: PlayerId, kind: PartyKind) -> Result<Vec<PartyId>> {
        let all = self.parties_naming(player).await?;
        Ok(all.into_iter().filter(|it| it.1 == Some(kind)).map(|it| it.0).collect())
    }

    /// A few at a time, so that moves do not wait behind many deadlines.
    pub async fn due_parties(&mut self, by_ms: u64, after: &mut DueCursor) -> Result<Vec<PartyId>> {
        self.write_parties().await?;
        let sql = "SELECT id, due_at FROM gatherings
            WHERE due_at <= $1 AND due_at >= $2 AND (due_at > $2 OR id > $3)
            ORDER BY due_at, id LIMIT 64";
        let rows: Vec<DueRow> = self.sql.all(sql, values![by_ms, after.due_at, after.id]).await?;
        if let Some(&DueRow { id, due_at }) = rows.last() {
            *after = DueCursor { due_at, id };
        }
        Ok(rows.into_iter().map(|row| id_of(row.id)).collect())
    }

    pub(super) async fn write_parties(&mut self) -> Result<()> {
        let (mut added, mut changed, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
        let (mut joined, mut left) = (Vec::new(), Vec::new());
        for Change { key: id, stored, now } in self.cache.parties.take_changes() {
            let (before, after) = (participants(stored.as_ref()), participants(now));
            left.extend(before.difference(&after).map(|(player, _)| values![player.0, id]));
            joined.extend(
                after.difference(&before).map(|&(player, kind)| values![player.0, id, kind]),
            );
            let Some(now) = now else {
                deleted.extend(stored.map(|_| values![id]));
                continue;
            };
            let state = to_versioned_json(&Stored { party: now })?;
            let row = values![id, now.kind().name(), now.code(), now.due_ms(), state];
            if stored.is_some() { &mut changed } else { &mut added }.push(row);
        }
        self.sql.run_over("DELETE FROM gatherings WHERE id IN (ROWS)", deleted).await?;
        self.sql.run_over(CHANGE_PARTIES, changed).await?;
        self.sql.run_over(ADD_PARTIES, added).await?;
        self.sql.run_over(REMOVE_PARTICIPANTS, left).await?;
        self.sql.run_over(ADD_PARTICIPANTS, joined).await
    }
}

const ADD_PARTIES: &str = "INSERT INTO gatherings (id, kind, code, due_at, state) ROWS";
const ADD_PARTICIPANTS: &str = "INSERT INTO participants (player, gathering, kind) ROWS";
const REMOVE_PARTICIPANTS: &str = "DELETE FROM participants WHERE (player, gathering) IN (ROWS)";

const CHANGE_PARTIES: &str = "WITH given (id, kind, code, due_at, state) AS (ROWS)
    UPDATE gatherings SET code = given.code, due_at = given.due_at, state = given.state
    FROM given WHERE gatherings.id = given.id";
