//! Who is connected, and who is waiting for a match.

use mikla_core::online::{InviteCode, Lobby};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx, to_json};

#[derive(Clone, Copy)]
pub struct NodeId(i64);

impl Tx {
    /// Ends every earlier lease, with the presence and the places in the queue that hung on it.
    pub async fn take_lease(&mut self, until_ms: u64) -> Result<NodeId> {
        query("DELETE FROM nodes").execute(&mut *self.sql).await?;
        let insert = query_scalar("INSERT INTO nodes (lease_until) VALUES ($1) RETURNING id");
        insert.bind(until_ms as i64).fetch_one(&mut *self.sql).await.map(NodeId)
    }

    pub async fn renew_lease(&mut self, node: NodeId, until_ms: u64) -> Result<()> {
        let update = query("UPDATE nodes SET lease_until = $2 WHERE id = $1 RETURNING id");
        update.bind(node.0).bind(until_ms as i64).fetch_one(&mut *self.sql).await.map(drop)
    }

    pub async fn set_present(&mut self, player: PlayerId, node: NodeId) -> Result<()> {
        let insert = query(
            "INSERT INTO presence (player, node) VALUES ($1, $2)
             ON CONFLICT (player) DO UPDATE SET node = excluded.node",
        );
        insert.bind(player.0).bind(node.0).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn set_absent(&mut self, player: PlayerId, node: NodeId) -> Result<()> {
        let delete = query("DELETE FROM presence WHERE player = $1 AND node = $2");
        delete.bind(player.0).bind(node.0).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn is_present(&mut self, player: PlayerId) -> Result<bool> {
        let select = query_scalar("SELECT EXISTS (SELECT 1 FROM presence WHERE player = $1)");
        select.bind(player.0).fetch_one(&mut *self.sql).await
    }

    pub async fn lobby(&mut self, player: PlayerId) -> Result<Lobby> {
        let select = query_as(
            "SELECT EXISTS (SELECT 1 FROM queue WHERE player = $1),
                    (SELECT code FROM invites WHERE player = $1)",
        );
        let (queued, code): (bool, Option<String>) =
            select.bind(player.0).fetch_one(&mut *self.sql).await?;
        let invite = code.and_then(|code| code.parse().ok());
        Ok(if queued { Lobby::Queued } else { invite.map_or(Lobby::Idle, Lobby::Inviting) })
    }

    pub async fn leave_lobby(&mut self, players: &[PlayerId]) -> Result<()> {
        for sql in [
            "DELETE FROM queue WHERE player IN (SELECT value FROM json_each($1))",
            "DELETE FROM invites WHERE player IN (SELECT value FROM json_each($1))",
        ] {
            query(sql).bind(to_json(&players)?).execute(&mut *self.sql).await?;
        }
        Ok(())
    }

    pub async fn enqueue(&mut self, player: PlayerId, since_ms: u64) -> Result<()> {
        let insert = query("INSERT INTO queue (player, since) VALUES ($1, $2)");
        insert.bind(player.0).bind(since_ms as i64).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn first_in_queue(&mut self) -> Result<Option<[PlayerId; 2]>> {
        let select = query_scalar("SELECT player FROM queue ORDER BY since LIMIT 2");
        let players = select.fetch_all(&mut *self.sql).await?;
        Ok(<[i64; 2]>::try_from(players).ok().map(|players| players.map(PlayerId)))
    }

    /// False if another player has the code.
    pub async fn add_invite(&mut self, player: PlayerId, code: &InviteCode) -> Result<bool> {
        let insert = query(
            "INSERT INTO invites (player, code) VALUES ($1, $2) ON CONFLICT (code) DO NOTHING",
        );
        let done = insert.bind(player.0).bind(code.to_string()).execute(&mut *self.sql).await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn host_of(&mut self, code: &InviteCode) -> Result<Option<PlayerId>> {
        let select = query_scalar("SELECT player FROM invites WHERE code = $1");
        Ok(select.bind(code.to_string()).fetch_optional(&mut *self.sql).await?.map(PlayerId))
    }
}
