//! The one task that writes. It takes whatever jobs are waiting, does them in one transaction,
//! commits, and then tells the players: under load, many moves share one sync to disk.

mod batch;
mod devices;
mod lobby;
mod matches;
mod peers;
mod players;
mod scores;
#[cfg(test)]
mod tests;

use std::time::Duration;

use mikla_core::{
    lingo::Lexicon,
    online::{Board, DeviceId, Token, wire::Request},
};
use tokio::{
    sync::{broadcast, mpsc, oneshot},
    time::{Instant, timeout},
};

use self::{
    batch::{Batch, News},
    peers::Peers,
};
use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{NodeId, PlayerId, Store, Tx},
};

const MAX_BATCH: usize = 256;
/// Timers are rows, and are looked at this often.
const TICK_MS: u64 = 100;
/// A node that has committed nothing for this long has been down, whatever the cause.
const LEASE_MS: u64 = 6_000;
const RENEW_EVERY_MS: u64 = 2_000;

/// `done` is answered after the commit, and dropped if there is none.
pub enum Job {
    Register { token: Token, done: oneshot::Sender<()> },
    Delete { player: PlayerId, done: oneshot::Sender<()> },
    Check { done: oneshot::Sender<()> },
    Arrive { player: PlayerId, device: DeviceId, outbox: Outbox },
    Depart { player: PlayerId, outbox: Outbox },
    Ask { player: PlayerId, outbox: Outbox, id: u32, request: Request, read_at: Instant },
    Stop,
}

impl Job {
    fn player(&self) -> Option<PlayerId> {
        match *self {
            Self::Delete { player, .. }
            | Self::Arrive { player, .. }
            | Self::Depart { player, .. }
            | Self::Ask { player, .. } => Some(player),
            Self::Register { .. } | Self::Check { .. } | Self::Stop => None,
        }
    }
}

#[derive(Clone, Copy)]
struct Lease {
    node: NodeId,
    renewed_ms: u64,
}

pub struct Relay {
    store: Store,
    lexicon: Lexicon,
    changed_boards: broadcast::Sender<Board>,
    metrics: Metrics,
    peers: Peers,
    lease: Option<Lease>,
    ticked_ms: u64,
}

impl Relay {
    pub fn new(store: Store, changed_boards: broadcast::Sender<Board>, metrics: Metrics) -> Self {
        let (lexicon, peers) = (Lexicon::bundled(), Peers::default());
        Self { store, lexicon, changed_boards, metrics, peers, lease: None, ticked_ms: 0 }
    }

    pub async fn run(mut self, mut waiting: mpsc::Receiver<Job>) {
        loop {
            let mut jobs = Vec::new();
            let tick = Duration::from_millis(TICK_MS);
            let received = timeout(tick, waiting.recv_many(&mut jobs, MAX_BATCH)).await;
            let stopping = received == Ok(0) || jobs.iter().any(|job| matches!(job, Job::Stop));
            let arrivals = arrivals(&jobs);
            if let Err(error) = self.work_now(jobs).await {
                // What is in memory may be ahead of the disk now. Starting over is what a restart
                // does, and clients send again whatever was not answered.
                tracing::error!(%error, "cannot commit; dropping every socket");
                arrivals.iter().for_each(Outbox::hang_up);
                self.give_up_lease();
            }
            self.metrics.players_connected.set(self.peers.players() as i64);
            if stopping {
                return self.give_up_lease();
            }
        }
    }

    async fn work_now(&mut self, jobs: Vec<Job>) -> sqlx::Result<()> {
        let mut tx = self.store.write().await?;
        let now_ms = tx.now_ms().await?;
        self.work(tx, jobs, now_ms).await
    }

    async fn work(&mut self, mut tx: Tx, jobs: Vec<Job>, now_ms: u64) -> sqlx::Result<()> {
        let node = self.hold_lease(&mut tx, now_ms).await?;
        let tick = now_ms.abs_diff(self.ticked_ms) >= TICK_MS;
        if tick {
            self.ticked_ms = now_ms;
        }
        tx.fetch_matches_of(&jobs.iter().filter_map(Job::player).collect::<Vec<_>>()).await?;
        let mut batch = Batch::new(tx, self, node, now_ms);
        for job in jobs {
            batch.take(job).await?;
        }
        if tick {
            batch.settle_clocks().await?;
        }
        batch.pair_queue().await?;
        batch.commit().await?.into_iter().for_each(|news| self.publish(news));
        Ok(())
    }

    /// With no lease, or one that has run out, nobody is connected and every clock starts afresh.
    async fn hold_lease(&mut self, tx: &mut Tx, now_ms: u64) -> sqlx::Result<NodeId> {
        let age_ms = |lease: Lease| now_ms.abs_diff(lease.renewed_ms);
        let node = match self.lease {
            Some(lease) if age_ms(lease) < RENEW_EVERY_MS => return Ok(lease.node),
            Some(lease) if age_ms(lease) < LEASE_MS => {
                tx.renew_lease(lease.node, now_ms + LEASE_MS).await?;
                lease.node
            }
            _ => {
                self.give_up_lease();
                let mut tables = tx.attended_matches().await?;
                for table in &mut tables {
                    table.game.resume([false; 2], now_ms);
                    tx.save_match(table);
                }
                tracing::info!(resumed_matches = tables.len(), "taking a lease");
                tx.take_lease(now_ms + LEASE_MS).await?
            }
        };
        self.lease = Some(Lease { node, renewed_ms: now_ms });
        Ok(node)
    }

    fn give_up_lease(&mut self) {
        self.lease = None;
        self.peers.hang_up_all();
    }

    fn publish(&self, news: News) {
        match news {
            News::Message(outbox, message) => outbox.send(&message),
            News::HangUp(outbox) => outbox.hang_up(),
            // Neither the requester nor any watcher need still be there.
            News::Done(done) => done.send(()).unwrap_or_default(),
            News::BoardChanged(board) => drop(self.changed_boards.send(board)),
            News::Count(counter) => drop(counter(&self.metrics).inc()),
            News::Guessed { read_at } => {
                self.metrics.move_latency.observe(read_at.elapsed().as_secs_f64());
            }
        }
    }
}

fn arrivals(jobs: &[Job]) -> Vec<Outbox> {
    let outboxes = jobs.iter().filter_map(|job| match job {
        Job::Arrive { outbox, .. } => Some(outbox.clone()),
        _ => None,
    });
    outboxes.collect()
}
