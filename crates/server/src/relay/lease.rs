//! Which nodes are alive.
//!
//! Each node keeps recording the time up to which it has served its players. A deadline expires only
//! when every node has served past it, since its player may have been cut off. A node that stops
//! recording loses its lease, but time in which the database let nobody write does not count.

use crate::store::{Clock, Db, Node, NodeId, RECORD_EVERY_MS};

/// A node that has committed nothing for this long is down, whatever the cause.
pub const LEASE_MS: u64 = 6_000;
/// In a cluster, a clock runs out up to this much late.
const RENEW_MS: u64 = 500;
/// After a pause of this length, moves may be waiting unread.
const STALL_MS: u64 = 1_500;
const CATCH_UP_MS: u64 = 1_000;

#[derive(Clone, Copy, Default)]
pub struct Lease {
    node: Option<NodeId>,
    is_given_up: bool,
    /// As this node last recorded it.
    clock: Clock,
    worked_ms: u64,
    served_until_ms: u64,
    caught_up_ms: u64,
}

/// The nodes as one transaction finds them.
pub struct Cluster {
    /// The transaction's time on the clock of deadlines.
    pub now_ms: u64,
    pub this: NodeId,
    pub others: Vec<NodeId>,
    pub is_new_lease: bool,
    /// This node kept its lease through a wait for the database that was as long as one.
    pub was_locked_out: bool,
    /// Every node has served its players up to this time.
    pub served_until_ms: u64,
    pub dead: Vec<NodeId>,
}

impl Cluster {
    /// For changing a database that no node serves. No deadline passes.
    pub fn stopped(now_ms: u64) -> Self {
        Self {
            now_ms,
            this: NodeId::NONE,
            others: Vec::new(),
            is_new_lease: false,
            was_locked_out: false,
            served_until_ms: 0,
            dead: Vec::new(),
        }
    }
}

impl Lease {
    pub fn node(&self) -> Option<NodeId> {
        self.node
    }

    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// A lease that has run out is never renewed: a node that wakes from a freeze finds it gone.
    /// `waited_ms` is how long this node was running and waiting for the database.
    pub async fn hold(
        &mut self,
        db: &mut Db,
        unix_ms: u64,
        waited_ms: u64,
    ) -> sqlx::Result<Cluster> {
        if let Some(node) = self.node.filter(|_| self.is_given_up) {
            db.end_lease(node).await?;
        }
        let mut nodes = db.nodes().await?;
        extend_leases(db, &mut nodes, unix_ms, waited_ms).await?;
        let is_alive = |node: &&Node| unix_ms.abs_diff(node.renewed_ms) < LEASE_MS;
        let held = nodes.iter().filter(is_alive).find(|node| Some(node.id) == self.node).copied();
        if held.is_none() || self.clock.is_due(unix_ms) {
            self.clock = db.record_time(unix_ms).await?;
        }
        let (clock, now_ms) = (self.clock, self.clock.read(unix_ms));
        let this = match held {
            Some(node) => node,
            None => {
                tracing::info!("taking a lease");
                let node = db.add_node(unix_ms, now_ms).await?;
                *self = Self { node: Some(node.id), clock, worked_ms: unix_ms, ..Self::default() };
                node
            }
        };
        let served_until_ms = self.record_work(now_ms, unix_ms);

        let rest = nodes.iter().filter(|node| node.id != this.id);
        let (others, dead): (Vec<&Node>, Vec<_>) = rest.clone().partition(is_alive);
        // Alone, it shares the clock's commits.
        let renew_ms = if others.is_empty() { RECORD_EVERY_MS } else { RENEW_MS };
        if unix_ms.abs_diff(this.renewed_ms) >= renew_ms {
            db.renew_lease(Node { renewed_ms: unix_ms, served_until_ms, ..this }).await?;
        }
        Ok(Cluster {
            now_ms,
            this: this.id,
            others: others.iter().map(|node| node.id).collect(),
            is_new_lease: held.is_none(),
            was_locked_out: held.is_some() && waited_ms >= LEASE_MS,
            served_until_ms: rest.map(|node| node.served_until_ms).fold(served_until_ms, u64::min),
            dead: dead.iter().map(|node| node.id).collect(),
        })
    }

    /// Gives the time up to which this node has served its players.
    fn record_work(&mut self, now_ms: u64, unix_ms: u64) -> u64 {
        if unix_ms.abs_diff(std::mem::replace(&mut self.worked_ms, unix_ms)) > STALL_MS {
            self.caught_up_ms = now_ms + CATCH_UP_MS;
        }
        if now_ms >= self.caught_up_ms {
            self.served_until_ms = now_ms;
        }
        self.served_until_ms.min(now_ms)
    }
}

/// The first node to get a busy database adds the time in which nobody wrote to every lease that was
/// good before it.
async fn extend_leases(
    db: &mut Db,
    nodes: &mut [Node],
    unix_ms: u64,
    waited_ms: u64,
) -> sqlx::Result<()> {
    let last_write_ms = nodes.iter().map(|node| node.renewed_ms).max().unwrap_or(unix_ms);
    let locked_ms = waited_ms.min(unix_ms.saturating_sub(last_write_ms));
    if locked_ms < STALL_MS {
        return Ok(());
    }
    for node in nodes.iter_mut().filter(|node| unix_ms - node.renewed_ms < locked_ms + LEASE_MS) {
        node.renewed_ms += locked_ms;
        db.renew_lease(*node).await?;
    }
    Ok(())
}
