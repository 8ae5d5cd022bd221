//! The nodes: their leases, their sockets, and the messages that they forward to each other.

use std::collections::HashMap;

use mikla_core::online::DeviceId;
use serde::de::DeserializeOwned;
use sqlx::Result;

use super::{
    db::Db,
    ids::{NodeId, PlayerId},
    json::from_json,
    model::Presence,
    sql::{row, values},
};

row! { struct NodeRow { id: i64, renewed_at: i64, served_until: i64 } }
row! { struct PresenceRow { player: i64, device: i64, node: i64 } }
row! { struct MailRow { id: i64, letters: String } }

#[derive(Clone, Copy)]
pub struct Node {
    pub id: NodeId,
    /// On the database's clock.
    pub renewed_ms: u64,
    /// On the clock of deadlines.
    pub served_until_ms: u64,
}

/// A message from another node.
pub struct Received<T> {
    /// Rises from one commit to the next.
    pub row: i64,
    pub message: T,
}

impl Db {
    pub async fn nodes(&mut self) -> Result<Vec<Node>> {
        let rows = self.sql.all("SELECT id, renewed_at, served_until FROM nodes", []).await?;
        let node = |NodeRow { id, renewed_at, served_until }| Node {
            id: NodeId(id),
            renewed_ms: renewed_at.cast_unsigned(),
            served_until_ms: served_until.cast_unsigned(),
        };
        Ok(rows.into_iter().map(node).collect())
    }

    pub async fn add_node(&mut self, unix_ms: u64, now_ms: u64) -> Result<Node> {
        let sql = "INSERT INTO nodes (renewed_at, served_until) VALUES ($1, $2) RETURNING id";
        let id = NodeId(self.sql.number(sql, values![unix_ms, now_ms]).await?);
        Ok(Node { id, renewed_ms: unix_ms, served_until_ms: now_ms })
    }

    pub async fn renew_lease(&mut self, node: Node) -> Result<()> {
        let sql = "UPDATE nodes SET renewed_at = $2, served_until = $3 WHERE id = $1";
        self.sql.run(sql, values![node.id, node.renewed_ms, node.served_until_ms]).await.map(drop)
    }

    pub async fn end_lease(&mut self, node: NodeId) -> Result<()> {
        self.sql.run("UPDATE nodes SET renewed_at = 0 WHERE id = $1", values![node]).await.map(drop)
    }

    pub async fn delete_node(&mut self, node: NodeId) -> Result<()> {
        self.sql.run("DELETE FROM presence WHERE node = $1", values![node]).await?;
        self.sql.run("DELETE FROM mail WHERE node IN ($1, $2)", values![node, -node.0]).await?;
        self.sql.run("DELETE FROM nodes WHERE id = $1", values![node]).await.map(drop)
    }

    pub async fn players_on(&mut self, node: NodeId, limit: u32) -> Result<Vec<PlayerId>> {
        self.write_accounts().await?;
        let sql = "SELECT player FROM presence WHERE node = $1 LIMIT $2";
        let players = self.sql.column(sql, values![node, limit]).await?;
        Ok(players.into_iter().map(PlayerId).collect())
    }

    pub async fn sockets_of(
        &mut self,
        players: impl Iterator<Item = PlayerId>,
    ) -> Result<HashMap<PlayerId, Vec<Presence>>> {
        let given = players.map(|player| values![player]).collect();
        self.write_accounts().await?;
        let sql = "SELECT player, device, node FROM presence WHERE player IN (ROWS)";
        let mut sockets = HashMap::<_, Vec<_>>::new();
        for PresenceRow { player, device, node } in self.sql.all_over(sql, given).await? {
            let socket = Presence { device: DeviceId(device), node: NodeId(node) };
            sockets.entry(PlayerId(player)).or_default().push(socket);
        }
        Ok(sockets)
    }

    pub async fn forward(&mut self, node: NodeId, lines: String) -> Result<()> {
        self.sql.run(ADD_MAIL, values![node, lines]).await?;
        self.wake(node).await
    }

    /// In the order of the commits that sent them. A line that cannot be read is kept for as long
    /// as the node's lease, under the negative of its id.
    pub async fn take_forwarded<T: DeserializeOwned>(
        &mut self,
        node: NodeId,
    ) -> Result<Vec<Received<T>>> {
        let sql = "DELETE FROM mail WHERE node = $1 RETURNING id, letters";
        let mut rows: Vec<MailRow> = self.sql.all(sql, values![node]).await?;
        rows.sort_by_key(|row| row.id);
        let mut received = Vec::new();
        for MailRow { id, letters } in rows {
            for line in letters.lines() {
                match from_json(line.as_bytes()) {
                    Ok(message) => received.push(Received { row: id, message }),
                    Err(error) => {
                        self.unreadable.report("mail", id, error);
                        self.sql.run(ADD_MAIL, values![-node.0, line]).await?;
                    }
                }
            }
        }
        Ok(received)
    }
}

const ADD_MAIL: &str = "INSERT INTO mail (node, letters) VALUES ($1, $2)";
