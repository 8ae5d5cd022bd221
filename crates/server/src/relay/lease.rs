//! Which nodes live, and how the time in which one did not is made good.
//!
//! A node says again and again how long it has served its players. No deadline is settled until
//! every node has served past it, since its player may have been cut off. A node that falls silent
//! loses its lease, and the matches of its players start their clocks afresh.

use super::batch::Batch;
use crate::store::{Db, Node, NodeId, PlayerId, Table};

/// A node that has committed nothing for this long is down, whatever the cause.
pub const LEASE_MS: u64 = 6_000;
const RENEW_ALONE_MS: u64 = 2_000;
/// In a cluster, a clock runs out up to this much late.
const RENEW_MS: u64 = 500;
/// After a pause of this length, moves may be waiting unread.
const STALL_MS: u64 = 1_500;
const CATCH_UP_MS: u64 = 1_000;
/// Of a dead node's players, so many at a time, so that moves do not wait behind them.
const RESCUE_AT_ONCE: u32 = 256;

#[derive(Default)]
pub struct Lease {
    node: Option<NodeId>,
    is_given_up: bool,
    worked_ms: u64,
    served_until_ms: u64,
    caught_up_ms: u64,
}

/// The nodes as one transaction finds them.
pub struct Cluster {
    pub this: NodeId,
    pub others: Vec<NodeId>,
    pub is_new_lease: bool,
    /// Every node has served its players up to this time.
    pub served_until_ms: u64,
    dead: Vec<NodeId>,
}

impl Lease {
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// A lease that has run out is never renewed: a node that wakes from a freeze finds it gone.
    pub async fn hold(&mut self, db: &mut Db, now_ms: u64) -> sqlx::Result<Cluster> {
        if let Some(node) = self.node.filter(|_| self.is_given_up) {
            db.end_lease(node).await?;
        }
        let nodes = db.nodes().await?;
        let lives = |node: &&Node| now_ms.abs_diff(node.renewed_ms) < LEASE_MS;
        let held = nodes.iter().filter(lives).find(|node| Some(node.id) == self.node).copied();
        let this = match held {
            Some(node) => node,
            None => {
                tracing::info!("taking a lease");
                let node = db.add_node(now_ms).await?;
                *self = Self { node: Some(node.id), worked_ms: now_ms, ..Self::default() };
                node
            }
        };
        let served_until_ms = self.note_work(now_ms);

        let rest = nodes.iter().filter(|node| node.id != this.id);
        let (others, dead): (Vec<&Node>, Vec<_>) = rest.clone().partition(lives);
        let renew_ms = if others.is_empty() { RENEW_ALONE_MS } else { RENEW_MS };
        if now_ms.abs_diff(this.renewed_ms) >= renew_ms {
            db.renew_lease(Node { renewed_ms: now_ms, served_until_ms, ..this }).await?;
        }
        Ok(Cluster {
            this: this.id,
            others: others.iter().map(|node| node.id).collect(),
            is_new_lease: held.is_none(),
            served_until_ms: rest.map(|node| node.served_until_ms).fold(served_until_ms, u64::min),
            dead: dead.iter().map(|node| node.id).collect(),
        })
    }

    /// Gives the time up to which this node has served its players.
    fn note_work(&mut self, now_ms: u64) -> u64 {
        if now_ms.abs_diff(std::mem::replace(&mut self.worked_ms, now_ms)) > STALL_MS {
            self.caught_up_ms = now_ms + CATCH_UP_MS;
        }
        if now_ms >= self.caught_up_ms {
            self.served_until_ms = now_ms;
        }
        self.served_until_ms.min(now_ms)
    }
}

impl Batch<'_> {
    pub async fn make_good_downtime(&mut self) -> sqlx::Result<()> {
        // Nobody could come back to these while no node was up.
        if self.cluster.is_new_lease && self.cluster.others.is_empty() {
            for table in self.db.deserted_matches().await? {
                self.resume(table).await?;
            }
        }
        for node in self.cluster.dead.clone() {
            let players = self.db.players_on(node, RESCUE_AT_ONCE).await?;
            self.rescue(&players).await?;
            if players.len() == RESCUE_AT_ONCE as usize {
                break;
            }
            self.db.delete_node(node).await?;
        }
        Ok(())
    }

    async fn rescue(&mut self, players: &[PlayerId]) -> sqlx::Result<()> {
        self.fetch(players, players).await?;
        let dead = self.cluster.dead.clone();
        for &player in players {
            self.close_sockets(player, |&(_, node)| dead.contains(&node)).await?;
        }
        for &player in players {
            if let Some(table) = self.db.match_of(player).await? {
                self.resume(table).await?;
            }
        }
        Ok(())
    }

    async fn resume(&mut self, mut table: Table) -> sqlx::Result<()> {
        let [first, second] = table.players;
        let present = [self.db.is_present(first).await?, self.db.is_present(second).await?];
        let now_ms = self.now_ms;
        self.change(&mut table, |game, _| game.resume(present, now_ms)).await
    }
}
