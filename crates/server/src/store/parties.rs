//! Parties, a row of `gatherings` each, and the rows that lead from a player to them.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::together::{
        Friendship, JoinCode, MemberId, Party, PartyId, PartyKind, ReportSummary, Role, Room,
    },
};
use serde::{Deserialize, Serialize};
use sqlx::Result;

use super::{
    cache::Change,
    db::Db,
    ids::PlayerId,
    json::{from_json, to_versioned_json},
    matches::DueCursor,
    room_seats::SeatChanges,
    sql::{Raw, row, values},
};
use crate::limits::Counted;

// The party's own row has no player, and comes before those of a room's seats.
row! { struct PartRow { player: Option<i64>, state: Raw } }
row! { struct StateRow { id: i64, state: Raw } }
row! { struct DueRow { id: i64, due_at: i64 } }
row! { struct ParticipantRow { gathering: i64, kind: String } }

/// A struct, which has room for the number of its format.
#[derive(Serialize, Deserialize)]
struct Stored<T> {
    #[serde(rename = "gathering")]
    party: T,
}

pub(super) fn id_of(id: i64) -> PartyId {
    PartyId(Seed(id.cast_unsigned()))
}

fn participants(party: Option<&Party>) -> BTreeSet<(MemberId, &'static str)> {
    party.into_iter().flat_map(Party::participants).map(|(id, role)| (id, role.name())).collect()
}

fn own_state(party: &Party) -> Result<String> {
    match party {
        Party::Room(room) => {
            to_versioned_json(&Stored { party: Party::Room(room.without_seats()) })
        }
        party => to_versioned_json(&Stored { party }),
    }
}

impl Db {
    /// To its players, one that cannot be read is none.
    pub async fn party(&mut self, id: PartyId) -> Result<Option<&Party>> {
        if !self.cache.parties.contains(id) {
            let rows = self.sql.all(SELECT_PARTY, values![id]).await?;
            self.cache.parties.insert_read(id, self.assemble_party(id, rows));
        }
        Ok(self.cache.parties.get(id))
    }

    /// Whether the transaction holds it, and so perhaps changes that its rows do not have yet.
    pub fn has_read_party(&self, id: PartyId) -> bool {
        self.cache.parties.contains(id)
    }

    /// A room as its rows have it, with no seats but those of these players.
    pub async fn room_with_seats_of(
        &mut self,
        id: PartyId,
        players: &[MemberId],
    ) -> Result<Option<Room>> {
        let given = players.iter().map(|player| values![player.0, id]).collect();
        let rows = self.sql.all_over(SELECT_PART_OF_ROOM, given).await?;
        let Some(Party::Room(room)) = self.assemble_party(id, rows) else { return Ok(None) };
        Ok(Some(room))
    }

    fn assemble_party(&self, PartyId(Seed(id)): PartyId, rows: Vec<PartRow>) -> Option<Party> {
        let (id, (own, seats)) = (id.cast_signed(), rows.split_first()?);
        let Stored { party } = self.unreadable.check("gatherings", id, from_json(&own.state.0))?;
        let Party::Room(room) = party else { return Some(party) };
        let seat = |PartRow { player, state }: &PartRow| {
            let key = format_args!("room {id}, player {}", player.unwrap_or(0));
            self.unreadable.check("room_seats", key, from_json(&state.0))
        };
        Some(Party::Room(room.with_seats(seats.iter().map(seat).collect::<Option<_>>()?)))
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

    pub async fn parties_naming(&mut self, player: PlayerId) -> Result<Vec<(PartyId, Role)>> {
        self.write_parties().await?;
        let sql = "SELECT gathering, kind FROM participants WHERE player = $1 ORDER BY gathering";
        let rows = self.sql.all(sql, values![player]).await?;
        let listed = |ParticipantRow { gathering, kind }| (id_of(gathering), Role::named(&kind));
        Ok(rows.into_iter().map(listed).collect())
    }

    pub async fn parties_of(&mut self, player: PlayerId, kind: PartyKind) -> Result<Vec<PartyId>> {
        let all = self.parties_naming(player).await?;
        Ok(all.into_iter().filter(|it| it.1 == Role::Player(kind)).map(|it| it.0).collect())
    }

    pub async fn reports_of(&mut self, host: PlayerId) -> Result<Vec<ReportSummary>> {
        let summary = |(id, party)| {
            if let Party::Room(room) = party { Some(room.report_summary(id)) } else { None }
        };
        Ok(self
            .latest_parties(host, PartyKind::Report)
            .await?
            .into_iter()
            .filter_map(summary)
            .collect())
    }

    pub async fn friendships_of(&mut self, player: PlayerId) -> Result<Vec<(PartyId, Friendship)>> {
        let friendship =
            |(id, party)| if let Party::Friendship(it) = party { Some((id, it)) } else { None };
        let all = self.latest_parties(player, PartyKind::Friendship).await?;
        Ok(all.into_iter().filter_map(friendship).collect())
    }

    /// The last to expire is first. No seat is read.
    async fn latest_parties(
        &mut self,
        player: PlayerId,
        kind: PartyKind,
    ) -> Result<Vec<(PartyId, Party)>> {
        self.write_parties().await?;
        let sql = "SELECT id, state FROM participants JOIN gatherings ON id = gathering
            WHERE player = $1 AND participants.kind = $2 ORDER BY due_at DESC, id";
        let rows: Vec<StateRow> = self.sql.all(sql, values![player, kind.name()]).await?;
        let party = |StateRow { id, state }| {
            let id = id_of(id);
            Some((id, self.assemble_party(id, vec![PartRow { player: None, state }])?))
        };
        Ok(rows.into_iter().filter_map(party).collect())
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
        let (mut joined, mut left, mut seats) = (Vec::new(), Vec::new(), SeatChanges::default());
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
            seats.collect(id, stored.as_ref(), now)?;
            let state = own_state(now)?;
            if let Some(stored @ Party::Room(_)) = &stored
                && (stored.due_ms(), &own_state(stored)?) == (now.due_ms(), &state)
            {
                continue;
            }
            let row = values![id, now.kind().name(), now.code(), now.due_ms(), state];
            if stored.is_some() { &mut changed } else { &mut added }.push(row);
        }
        self.sql.run_over("DELETE FROM gatherings WHERE id IN (ROWS)", deleted).await?;
        self.sql.run_over(CHANGE_PARTIES, changed).await?;
        self.sql.run_over(ADD_PARTIES, added).await?;
        seats.write(&mut self.sql).await?;
        self.sql.run_over(REMOVE_PARTICIPANTS, left).await?;
        self.sql.run_over(ADD_PARTICIPANTS, joined).await
    }
}

// Each is one statement, so that a reader outside a transaction gets the rows of one moment.
const SELECT_PARTY: &str =
    "SELECT NULL AS player, -1 AS position, state FROM gatherings WHERE id = $1
    UNION ALL SELECT player, position, state FROM room_seats WHERE gathering = $1
    ORDER BY position";

const SELECT_PART_OF_ROOM: &str = "WITH given (player, gathering) AS (ROWS)
    SELECT NULL AS player, -1 AS position, state FROM gatherings
        WHERE id IN (SELECT gathering FROM given)
    UNION ALL SELECT player, position, state FROM room_seats
        WHERE (player, gathering) IN (SELECT player, gathering FROM given)
    ORDER BY position";

const ADD_PARTIES: &str = "INSERT INTO gatherings (id, kind, code, due_at, state) ROWS";
const ADD_PARTICIPANTS: &str = "INSERT INTO participants (player, gathering, kind) ROWS";
const REMOVE_PARTICIPANTS: &str = "DELETE FROM participants WHERE (player, gathering) IN (ROWS)";

const CHANGE_PARTIES: &str = "WITH given (id, kind, code, due_at, state) AS (ROWS)
    UPDATE gatherings SET kind = given.kind, code = given.code, due_at = given.due_at, state = given.state
    FROM given WHERE gatherings.id = given.id";
