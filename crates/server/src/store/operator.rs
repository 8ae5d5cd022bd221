//! What the operator reads, and the orders that they leave for a node.

use mikla_core::online::{LeaderboardId, Profile, together::PartyId};
use serde::{Deserialize, Serialize};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    json::{from_json, to_json},
    scores::oriented,
    sql::{Raw, row, values},
};

row! { struct OrderRow { id: i64, body: Raw } }
row! { struct PlayerRow { id: i64, name: String, number: i64, bans: i64 } }

/// A node carries it out, so that its sockets and caches follow.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    RemoveScore(LeaderboardId, PlayerId),
    Ban(PlayerId),
    Unban(PlayerId),
    Erase(PlayerId),
    Leave(PartyId, PlayerId),
}

impl Order {
    pub fn player(self) -> PlayerId {
        match self {
            Self::RemoveScore(_, player)
            | Self::Leave(_, player)
            | Self::Ban(player)
            | Self::Unban(player)
            | Self::Erase(player) => player,
        }
    }
}

/// A player with their best rating, or with a score.
pub struct Listed {
    pub player: PlayerId,
    pub name: String,
    pub number: i64,
    pub is_banned: bool,
}

impl From<PlayerRow> for Listed {
    fn from(PlayerRow { id, name, number, bans }: PlayerRow) -> Self {
        Self { player: PlayerId(id), name, number, is_banned: bans > 0 }
    }
}

const PLAYERS_ONLINE: &str = "SELECT count(DISTINCT player) FROM presence";

const COUNTS: [(&str, &str); 11] = [
    ("players", "SELECT count(*) FROM players WHERE name <> ''"),
    ("players online", PLAYERS_ONLINE),
    ("players who sync", "SELECT count(*) FROM vaults"),
    ("players banned", "SELECT count(*) FROM bans"),
    ("devices", "SELECT count(*) FROM devices"),
    ("open matches", "SELECT count(*) FROM matches WHERE due_at IS NOT NULL"),
    ("slow matches and invitations", "SELECT count(*) FROM gatherings WHERE kind = 'match'"),
    ("groups", "SELECT count(*) FROM gatherings WHERE kind = 'group'"),
    ("rooms", "SELECT count(*) FROM gatherings WHERE kind IN ('room', 'paced')"),
    ("reports", "SELECT count(*) FROM gatherings WHERE kind = 'report'"),
    ("leaderboard entries", "SELECT count(*) FROM scores"),
];

impl Db {
    pub async fn counts(&mut self) -> Result<Vec<(&'static str, i64)>> {
        let mut counts = Vec::new();
        for (name, sql) in COUNTS {
            counts.push((name, self.sql.number(sql, []).await?));
        }
        Ok(counts)
    }

    pub async fn players_online(&mut self) -> Result<u32> {
        Ok(self.sql.number(PLAYERS_ONLINE, []).await? as u32)
    }

    pub async fn names_online(&mut self) -> Result<Vec<String>> {
        let sql = "SELECT name FROM players WHERE id IN (SELECT player FROM presence) ORDER BY id";
        self.sql.column(sql, []).await
    }

    pub async fn players_named(&mut self, name: &str) -> Result<Vec<Listed>> {
        let sql = "SELECT id, name,
                       coalesce((SELECT max(rating) FROM ratings WHERE player = id), $2) AS number,
                       (SELECT count(*) FROM bans WHERE player = id) AS bans
                   FROM players WHERE name = $1 ORDER BY id";
        let first = Profile::newcomer(name.into()).rating;
        let rows: Vec<PlayerRow> = self.sql.all(sql, values![name, first]).await?;
        Ok(rows.into_iter().map(Listed::from).collect())
    }

    /// The best first.
    pub async fn scores(&mut self, board: LeaderboardId, limit: u32) -> Result<Vec<Listed>> {
        let sql = "SELECT id, name, merit AS number, CAST(0 AS BIGINT) AS bans
                   FROM scores JOIN players ON id = player
                   WHERE board = $1 ORDER BY merit DESC, set_at LIMIT $2";
        let rows: Vec<PlayerRow> = self.sql.all(sql, values![board.to_string(), limit]).await?;
        let score =
            |row: PlayerRow| PlayerRow { number: oriented(board, row.number as i32).into(), ..row };
        Ok(rows.into_iter().map(score).map(Listed::from).collect())
    }

    pub async fn set_banned(&mut self, player: PlayerId, is_banned: bool) -> Result<()> {
        let sql = match is_banned {
            true => "INSERT INTO bans SELECT id FROM players WHERE id = $1 ON CONFLICT DO NOTHING",
            false => "DELETE FROM bans WHERE player = $1",
        };
        self.sql.run(sql, values![player]).await.map(drop)
    }

    /// Gives its id, which puts it after the orders that are waiting.
    pub async fn add_order(&mut self, order: Order) -> Result<u64> {
        let sql = "INSERT INTO orders (id, body)
            SELECT coalesce(max(id), 0) + 1, $1 FROM orders RETURNING id";
        Ok(self.sql.number(sql, values![to_json(&order)?]).await?.cast_unsigned())
    }

    pub async fn orders(&mut self) -> Result<Vec<(u64, Order)>> {
        let rows = self.sql.all("SELECT id, body FROM orders ORDER BY id", []).await?;
        let readable = |OrderRow { id, body }| {
            Some((id.cast_unsigned(), self.unreadable.check("orders", id, from_json(&body.0))?))
        };
        Ok(rows.into_iter().filter_map(readable).collect())
    }

    pub async fn delete_order(&mut self, id: u64) -> Result<()> {
        self.sql.run("DELETE FROM orders WHERE id = $1", values![id]).await.map(drop)
    }
}
