//! The nodes: their leases, whom they hold sockets for, and their mail.

use mikla_core::online::DeviceId;
use sqlx::Result;

use super::{Db, PlayerId, sql::values};

/// Names one lease. A node that has lost its lease comes back under another id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) i64);

#[derive(Clone, Copy)]
pub struct Node {
    pub id: NodeId,
    pub renewed_ms: u64,
    pub served_until_ms: u64,
}

impl Db {
    pub async fn nodes(&mut self) -> Result<Vec<Node>> {
        let rows = self.sql.all("SELECT id, renewed_at, served_until FROM nodes", []).await?;
        let node = |(id, renewed, served): (i64, i64, i64)| Node {
            id: NodeId(id),
            renewed_ms: renewed.cast_unsigned(),
            served_until_ms: served.cast_unsigned(),
        };
        Ok(rows.into_iter().map(node).collect())
    }

    pub async fn add_node(&mut self, now_ms: u64) -> Result<Node> {
        let sql = "INSERT INTO nodes (renewed_at, served_until) VALUES ($1, $1) RETURNING id";
        let id = NodeId(self.sql.number(sql, values![now_ms]).await?);
        Ok(Node { id, renewed_ms: now_ms, served_until_ms: now_ms })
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
        self.sql.run("DELETE FROM mail WHERE node = $1", values![node]).await?;
        self.sql.run("DELETE FROM nodes WHERE id = $1", values![node]).await.map(drop)
    }

    pub async fn players_on(&mut self, node: NodeId, limit: u32) -> Result<Vec<PlayerId>> {
        self.write_accounts().await?;
        let sql = "SELECT player FROM presence WHERE node = $1 LIMIT $2";
        let rows = self.sql.all(sql, values![node, limit]).await?;
        Ok(rows.into_iter().map(|(player,)| PlayerId(player)).collect())
    }

    pub async fn sockets_of(
        &mut self,
        players: impl Iterator<Item = PlayerId>,
    ) -> Result<Vec<(PlayerId, DeviceId, NodeId)>> {
        let given = players.map(|player| values![player]).collect();
        self.write_accounts().await?;
        let sql = "SELECT player, device, node FROM presence WHERE player IN (ROWS)";
        let rows = self.sql.all_over(sql, given).await?;
        let socket = |(player, device, node)| (PlayerId(player), DeviceId(device), NodeId(node));
        Ok(rows.into_iter().map(socket).collect())
    }

    pub async fn send_mail(&mut self, node: NodeId, letters: String) -> Result<()> {
        let sql = "INSERT INTO mail (node, letters) VALUES ($1, $2)";
        self.sql.run(sql, values![node, letters]).await?;
        self.wake(node).await
    }

    /// In the order of the commits that sent it.
    pub async fn take_mail(&mut self, node: NodeId) -> Result<Vec<String>> {
        let sql = "DELETE FROM mail WHERE node = $1 RETURNING id, letters";
        let mut rows: Vec<(i64, String)> = self.sql.all(sql, values![node]).await?;
        rows.sort_by_key(|&(id, _)| id);
        Ok(rows.into_iter().map(|(_, letters)| letters).collect())
    }
}
