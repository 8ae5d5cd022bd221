//! The relay's loop: one transaction after another.

use std::time::Duration;

use mikla_core::{lingo::Lexicon, online::LeaderboardId};
use tokio::{
    sync::broadcast,
    time::{Instant, sleep_until, timeout},
};

use super::{
    batch::{AfterCommit, Batch},
    clients::Clients,
    jobs::{Job, JobReceiver},
    lease::{LEASE_MS, Lease},
};
use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{Db, Store},
};

/// Deadlines are rows, and are looked at this often.
const TICK_MS: u64 = 100;
/// Transactions start at least this far apart, so that a steady trickle of moves shares them too.
const MIN_INTERVAL: Duration = Duration::from_millis(2);
const PLAN_EVERY_MS: u64 = 5_000;

pub struct Relay {
    lexicon: Lexicon,
    changed_leaderboards: broadcast::Sender<LeaderboardId>,
    metrics: Metrics,
    clients: Clients,
    lease: Lease,
    ticked_ms: u64,
    planned_ms: u64,
}

impl Relay {
    pub fn new(changed_leaderboards: broadcast::Sender<LeaderboardId>, metrics: Metrics) -> Self {
        let (lexicon, clients, lease) = (Lexicon::bundled(), Clients::default(), Lease::default());
        Self { lexicon, changed_leaderboards, metrics, clients, lease, ticked_ms: 0, planned_ms: 0 }
    }

    pub async fn run(mut self, store: Store, mut receiver: JobReceiver) {
        let (wakeups, mut writer) = (store.wakeups(), None);
        loop {
            let jobs = receiver.next(wakeups.for_node(self.lease.node()), TICK_MS).await;
            let started = Instant::now();
            let stopping = jobs.iter().any(|job| matches!(job, Job::Stop));
            let connecting: Vec<_> = jobs.iter().filter_map(Job::new_socket).cloned().collect();
            let work = self.begin_and_work(&store, writer.take(), jobs);
            let worked = timeout(Duration::from_millis(LEASE_MS), work).await;
            match worked.unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into()))) {
                Ok(db) => writer = Some(db),
                Err(error) => {
                    // What is in memory may be ahead of the disk now. Starting over is what a
                    // restart does, and clients send again whatever was not answered.
                    tracing::error!(%error, "cannot commit; dropping every socket");
                    connecting.iter().for_each(Outbox::close);
                    self.clients.close_all();
                    self.lease.give_up();
                }
            }
            self.metrics.players_connected.set(self.clients.players() as i64);
            if stopping {
                return self.clients.close_all();
            }
            sleep_until(started + MIN_INTERVAL).await;
        }
    }

    async fn begin_and_work(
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
    pub(super) async fn work(
        &mut self,
        db: &mut Db,
        jobs: Vec<Job>,
        now_ms: u64,
    ) -> sqlx::Result<()> {
        if is_time(&mut self.planned_ms, PLAN_EVERY_MS, now_ms) {
            db.discard_plans().await?;
        }
        let cluster = self.lease.hold(db, now_ms).await?;
        if cluster.is_new_lease {
            self.clients.close_all();
        }
        let tick = is_time(&mut self.ticked_ms, TICK_MS, now_ms);
        let mut batch = Batch::new(db, &mut self.clients, &self.lexicon, cluster, now_ms);
        // First, so that a socket gets its messages in the order of their commits.
        batch.deliver_forwarded().await?;
        batch.recover_from_downtime().await?;
        batch.run_jobs(jobs).await?;
        if tick {
            batch.expire_deadlines().await?;
        }
        batch.pair_queue().await?;
        batch.forward_outgoing().await?;
        batch.db.commit().await?;
        batch.after_commit.into_iter().for_each(|action| self.perform(action));
        Ok(())
    }

    fn perform(&self, action: AfterCommit) {
        match action {
            AfterCommit::Send(outbox, text) => outbox.send_text(text),
            AfterCommit::Close(outbox) => outbox.close(),
            // Neither the requester nor any watcher need still be there.
            AfterCommit::Done(done) => done.send(()).unwrap_or_default(),
            AfterCommit::LeaderboardChanged(id) => drop(self.changed_leaderboards.send(id)),
            AfterCommit::Count(counter) => drop(counter(&self.metrics).inc()),
            AfterCommit::CountRefusal(code) => self.metrics.refused(code),
            AfterCommit::CountDaily(outcome) => self.metrics.finished_daily(outcome),
            AfterCommit::TimeGuess { read_at } => {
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
