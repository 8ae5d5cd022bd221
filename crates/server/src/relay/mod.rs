//! The one task of a node that writes. It takes whatever jobs are waiting, does them in one
//! transaction, commits, and then tells the players: under load, many moves share one sync to disk.

mod batch;
mod devices;
mod inbox;
mod lease;
mod lobby;
mod mail;
mod matches;
mod peers;
mod players;
mod scores;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use inbox::{Inbox, Job, Jobs, inbox};
use mikla_core::{lingo::Lexicon, online::Board};
use tokio::{
    sync::broadcast,
    time::{Instant, sleep_until, timeout},
};

use self::{
    batch::{Batch, News},
    lease::{LEASE_MS, Lease},
    peers::Peers,
};
use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{Db, Store},
};

/// Timers are rows, and are looked at this often.
const TICK_MS: u64 = 100;
/// Transactions start at least this far apart, so that a steady trickle of moves shares them too.
const GATHER: Duration = Duration::from_millis(2);
const PLAN_EVERY_MS: u64 = 5_000;

pub struct Relay {
    lexicon: Lexicon,
    changed_boards: broadcast::Sender<Board>,
    metrics: Metrics,
    peers: Peers,
    lease: Lease,
    ticked_ms: u64,
    planned_ms: u64,
}

impl Relay {
    pub fn new(changed_boards: broadcast::Sender<Board>, metrics: Metrics) -> Self {
        let (lexicon, peers, lease) = (Lexicon::bundled(), Peers::default(), Lease::default());
        Self { lexicon, changed_boards, metrics, peers, lease, ticked_ms: 0, planned_ms: 0 }
    }

    pub async fn run(mut self, store: Store, mut inbox: Inbox) {
        let (wakeups, mut writer) = (store.wakeups(), None);
        loop {
            let jobs = inbox.next(wakeups.for_node(self.lease.node()), TICK_MS).await;
            let started = Instant::now();
            let stopping = jobs.iter().any(|job| matches!(job, Job::Stop));
            let arrivals: Vec<_> = jobs.iter().filter_map(Job::arrival).cloned().collect();
            let work = self.work_now(&store, writer.take(), jobs);
            let worked = timeout(Duration::from_millis(LEASE_MS), work).await;
            match worked.unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into()))) {
                Ok(db) => writer = Some(db),
                Err(error) => {
                    // What is in memory may be ahead of the disk now. Starting over is what a
                    // restart does, and clients send again whatever was not answered.
                    tracing::error!(%error, "cannot commit; dropping every socket");
                    arrivals.iter().for_each(Outbox::hang_up);
                    self.peers.hang_up_all();
                    self.lease.give_up();
                }
            }
            self.metrics.players_connected.set(self.peers.players() as i64);
            if stopping {
                return self.peers.hang_up_all();
            }
            sleep_until(started + GATHER).await;
        }
    }

    async fn work_now(
        &mut self,
        store: &Store,
        writer: Option<Db>,
        jobs: Vec<Job>,
    ) -> sqlx::Result<Db> {
        let mut db = match writer {
            Some(db) => db,
            None => store.writer().await?,
        };
        let now_ms = db.begin().await?;
        self.work(&mut db, jobs, now_ms).await.map(|()| db)
    }

    /// Takes a transaction that has begun, and commits it.
    async fn work(&mut self, db: &mut Db, jobs: Vec<Job>, now_ms: u64) -> sqlx::Result<()> {
        if is_time(&mut self.planned_ms, PLAN_EVERY_MS, now_ms) {
            db.plan_again().await?;
        }
        let cluster = self.lease.hold(db, now_ms).await?;
        if cluster.is_new_lease {
            self.peers.hang_up_all();
        }
        let tick = is_time(&mut self.ticked_ms, TICK_MS, now_ms);
        let mut batch = Batch::new(db, self, cluster, now_ms);
        // First, so that a socket gets its messages in the order of their commits.
        batch.read_mail().await?;
        batch.make_good_downtime().await?;
        batch.take_all(jobs).await?;
        if tick {
            batch.settle_clocks().await?;
        }
        batch.pair_queue().await?;
        batch.commit().await?.into_iter().for_each(|news| self.publish(news));
        Ok(())
    }

    fn publish(&self, news: News) {
        match news {
            News::Message(outbox, text) => outbox.send_text(text),
            News::HangUp(outbox) => outbox.hang_up(),
            // Neither the requester nor any watcher need still be there.
            News::Done(done) => done.send(()).unwrap_or_default(),
            News::BoardChanged(board) => drop(self.changed_boards.send(board)),
            News::Count(counter) => drop(counter(&self.metrics).inc()),
            News::FinishedDaily(outcome) => self.metrics.finished_daily(outcome),
            News::Guessed { read_at } => {
                self.metrics.move_latency.observe(read_at.elapsed().as_secs_f64());
            }
        }
    }
}

fn is_time(last_ms: &mut u64, every_ms: u64, now_ms: u64) -> bool {
    let is_time = now_ms.abs_diff(*last_ms) >= every_ms;
    if is_time {
        *last_ms = now_ms;
    }
    is_time
}
