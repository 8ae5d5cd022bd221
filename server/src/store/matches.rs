//! Matches, a versioned row each.

use mikla_core::online::{
    MatchId,
    referee::{Match, Seat},
};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx, to_json};

/// A match, and who sits at it.
pub struct Table {
    pub id: MatchId,
    pub players: [PlayerId; 2],
    pub game: Match,
    version: i64,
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
        .bind(due_at(&game))
        .bind(to_json(&game)?)
        .fetch_one(&mut *self.0)
        .await?;
        let seat = query("INSERT INTO seats (player, match_id) VALUES ($1, $3), ($2, $3)");
        seat.bind(players[0].0).bind(players[1].0).bind(id).execute(&mut *self.0).await?;
        Ok(Table { id: MatchId(id), players, game, version: 0 })
    }

    /// Fails if the row has changed since it was read.
    pub async fn save_match(&mut self, table: &mut Table) -> Result<()> {
        table.version = query_scalar(
            "UPDATE matches SET version = version + 1, due_at = $3, state = $4
             WHERE id = $1 AND version = $2 RETURNING version",
        )
        .bind(table.id.0)
        .bind(table.version)
        .bind(due_at(&table.game))
        .bind(to_json(&table.game)?)
        .fetch_one(&mut *self.0)
        .await?;
        Ok(())
    }

    pub async fn free_seat(&mut self, player: PlayerId) -> Result<()> {
        let delete = query("DELETE FROM seats WHERE player = $1");
        delete.bind(player.0).execute(&mut *self.0).await.map(drop)
    }

    pub async fn delete_match(&mut self, id: MatchId) -> Result<()> {
        query("DELETE FROM matches WHERE id = $1").bind(id.0).execute(&mut *self.0).await.map(drop)
    }

    /// The match that the player has not left, open or finished.
    pub async fn match_of(&mut self, player: PlayerId) -> Result<Option<Table>> {
        let select = select_matches!("JOIN seats ON match_id = id WHERE player = $1");
        let rows = select.bind(player.0).fetch_all(&mut *self.0).await?;
        Ok(self.tables(rows).await?.pop())
    }

    /// A few at a time, so that moves do not wait behind a crowd of timers.
    pub async fn due_matches(&mut self, now_ms: u64) -> Result<Vec<Table>> {
        let select = select_matches!("WHERE due_at <= $1 ORDER BY due_at LIMIT 256");
        let rows = select.bind(now_ms as i64).fetch_all(&mut *self.0).await?;
        self.tables(rows).await
    }

    /// Those that are open, and the finished ones that somebody is looking at.
    pub async fn attended_matches(&mut self) -> Result<Vec<Table>> {
        let select = select_matches!(
            "WHERE id IN (SELECT id FROM matches WHERE due_at IS NOT NULL
                          UNION SELECT match_id FROM presence JOIN seats USING (player))"
        );
        let rows = select.fetch_all(&mut *self.0).await?;
        self.tables(rows).await
    }

    pub async fn count_open_matches(&mut self) -> Result<i64> {
        let select = query_scalar("SELECT count(*) FROM matches WHERE due_at IS NOT NULL");
        select.fetch_one(&mut *self.0).await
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

fn due_at(game: &Match) -> Option<i64> {
    game.due_ms().map(|due_ms| due_ms as i64)
}
