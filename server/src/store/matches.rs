//! Matches, a versioned row each.
//!
//! A statement costs more than a move does, so a transaction reads its matches together, changes
//! them in memory, and writes them together.

use std::collections::{HashMap, HashSet};

use mikla_core::online::{
    MatchId,
    referee::{Match, Seat},
};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx, to_json};

/// A match, and who sits at it.
#[derive(Clone)]
pub struct Table {
    pub id: MatchId,
    pub players: [PlayerId; 2],
    pub game: Match,
    /// That of the row when it was read.
    version: i64,
}

/// What one transaction knows of matches, which is newer than their rows.
#[derive(Default)]
pub(super) struct AtHand {
    seats: HashMap<PlayerId, Option<MatchId>>,
    tables: HashMap<MatchId, Table>,
    changed: HashSet<MatchId>,
}

type Row = (i64, i64, i64, i64, String);

macro_rules! select_matches {
    ($rest:literal) => {
        query_as(concat!(
            "SELECT id, version, first_player, second_player, state FROM matches ",
            $rest
        ))
    };
}

impl Table {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, PlayerId)> + use<> {
        Seat::BOTH.into_iter().zip(self.players)
    }

    /// The seat of one of this match's players.
    pub fn seat_of(&self, player: PlayerId) -> Seat {
        if self.players[0] == player { Seat::First } else { Seat::Second }
    }
}

impl Tx {
    pub async fn add_match(&mut self, players: [PlayerId; 2], game: Match) -> Result<Table> {
        let id = query_scalar(
            "INSERT INTO matches (version, first_player, second_player, due_at, state)
             VALUES (0, $1, $2, $3, $4) RETURNING id",
        )
        .bind(players[0].0)
        .bind(players[1].0)
        .bind(game.due_ms().map(u64::cast_signed))
        .bind(to_json(&game)?)
        .fetch_one(&mut *self.sql)
        .await?;
        let seat = query("INSERT INTO seats (player, match_id) VALUES ($1, $3), ($2, $3)");
        seat.bind(players[0].0).bind(players[1].0).bind(id).execute(&mut *self.sql).await?;
        let table = Table { id: MatchId(id), players, game, version: 0 };
        self.at_hand.seats.extend(players.map(|player| (player, Some(table.id))));
        self.at_hand.tables.insert(table.id, table.clone());
        Ok(table)
    }

    pub fn save_match(&mut self, table: &Table) {
        self.at_hand.tables.insert(table.id, table.clone());
        self.at_hand.changed.insert(table.id);
    }

    /// Fails if any row has changed since it was read.
    pub(super) async fn write_matches(&mut self) -> Result<()> {
        let AtHand { tables, changed, .. } = std::mem::take(&mut self.at_hand);
        let changed = tables.values().filter(|table| changed.contains(&table.id));
        let rows: Vec<_> = changed
            .map(|table| Ok((table.id, table.version, table.game.due_ms(), to_json(&table.game)?)))
            .collect::<Result<_>>()?;
        if rows.is_empty() {
            return Ok(());
        }
        let update = query(
            "UPDATE matches SET version = version + 1, due_at = value ->> 2, state = value ->> 3
             FROM json_each($1) WHERE matches.id = value ->> 0 AND version = value ->> 1",
        );
        let written = update.bind(to_json(&rows)?).execute(&mut *self.sql).await?.rows_affected();
        if written == rows.len() as u64 { Ok(()) } else { Err(sqlx::Error::RowNotFound) }
    }

    pub async fn free_seat(&mut self, player: PlayerId) -> Result<()> {
        self.at_hand.seats.insert(player, None);
        let delete = query("DELETE FROM seats WHERE player = $1");
        delete.bind(player.0).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn delete_match(&mut self, id: MatchId) -> Result<()> {
        self.at_hand.tables.remove(&id);
        let delete = query("DELETE FROM matches WHERE id = $1");
        delete.bind(id.0).execute(&mut *self.sql).await.map(drop)
    }

    /// The match that the player has not left, open or finished.
    pub async fn match_of(&mut self, player: PlayerId) -> Result<Option<Table>> {
        if !self.at_hand.seats.contains_key(&player) {
            self.fetch_matches_of(&[player]).await?;
        }
        let id = self.at_hand.seats.get(&player).copied().flatten();
        Ok(id.and_then(|id| self.at_hand.tables.get(&id)).cloned())
    }

    /// Makes [`match_of`](Self::match_of) free for these players and their opponents.
    pub async fn fetch_matches_of(&mut self, players: &[PlayerId]) -> Result<()> {
        if players.is_empty() {
            return Ok(());
        }
        let select = select_matches!(
            "WHERE id IN (SELECT match_id FROM seats JOIN json_each($1) ON player = value)"
        );
        let rows = select.bind(to_json(&players)?).fetch_all(&mut *self.sql).await?;
        for table in self.tables(rows).await? {
            let table = self.at_hand.tables.entry(table.id).or_insert(table);
            let seated = table.seats().filter(|&(seat, _)| !table.game.has_left(seat));
            self.at_hand.seats.extend(seated.map(|(_, player)| (player, Some(table.id))));
        }
        for &player in players {
            self.at_hand.seats.entry(player).or_default();
        }
        Ok(())
    }

    /// A few at a time, so that moves do not wait behind a crowd of timers.
    pub async fn due_matches(&mut self, now_ms: u64) -> Result<Vec<Table>> {
        self.write_matches().await?;
        let select = select_matches!("WHERE due_at <= $1 ORDER BY due_at LIMIT 256");
        let rows = select.bind(now_ms as i64).fetch_all(&mut *self.sql).await?;
        self.tables(rows).await
    }

    /// Those that are open, and the finished ones that somebody is looking at.
    pub async fn attended_matches(&mut self) -> Result<Vec<Table>> {
        self.write_matches().await?;
        let select = select_matches!(
            "WHERE id IN (SELECT id FROM matches WHERE due_at IS NOT NULL
                          UNION SELECT match_id FROM presence JOIN seats USING (player))"
        );
        let rows = select.fetch_all(&mut *self.sql).await?;
        self.tables(rows).await
    }

    pub async fn count_open_matches(&mut self) -> Result<i64> {
        let select = query_scalar("SELECT count(*) FROM matches WHERE due_at IS NOT NULL");
        select.fetch_one(&mut *self.sql).await
    }

    /// A match that cannot be read is dropped unrated. Kept, it would fail every batch once due.
    async fn tables(&mut self, rows: Vec<Row>) -> Result<Vec<Table>> {
        let mut tables = Vec::new();
        for (id, version, first, second, state) in rows {
            let (id, players) = (MatchId(id), [first, second].map(PlayerId));
            match serde_json::from_str(&state) {
                Ok(game) => tables.push(Table { id, players, game, version }),
                Err(error) => {
                    tracing::error!(%error, id = id.0, "dropping a damaged match");
                    self.delete_match(id).await?;
                }
            }
        }
        Ok(tables)
    }
}
