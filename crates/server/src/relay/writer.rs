//! The relay's loop: one transaction after another.

use std::{pin::pin, time::Duration};

use tokio::time::{Instant, sleep_until, timeout};

use super::{
    batch::{AfterCommit, Batch},
    clients::Clients,
    isolation::isolated,
    jobs::{Job, JobReceiver},
    lease::{LEASE_MS, Lease},
    quota::Quota,
    timers::{Every, TICK_MS, Timers},
};
use crate::{
    feeds::{Feeds, Topic},
    metrics::Metrics,
    outbox::Outbox,
    push::Pushes,
    store::{Db, Store, is_busy},
};

/// With no backlog, transactions start this far apart, so that a steady trickle of moves shares them too.
const MIN_INTERVAL: Duration = Duration::from_millis(2);
/// SQLite may report a lock without waiting for it.
const BUSY_INTERVAL: Duration = Duration::from_millis(50);

/// What bounds the database.
#[derive(Clone, Copy)]
pub struct Policy {
    pub quota_bytes: u64,
    /// How long a player who never played may stay away.
    pub expire_after_ms: Option<u64>,
}

pub struct Relay {
    feeds: Feeds,
    metrics: Metrics,
    pushes: Option<Pushes>,
    expire_after_ms: Option<u64>,
    clients: Clients,
    state: State,
    log_has_deleted_rows: bool,
    empty_log: Every<1_000>,
}

/// What a rollback puts back, beside the clients.
#[derive(Clone, Copy)]
struct State {
    lease: Lease,
    timers: Timers,
    quota: Quota,
}

/// What the attempts at one batch hand on to each other.
#[derive(Default)]
struct Attempts {
    isolates_steps: bool,
    waited_ms: u64,
    delivered_row: i64,
}

impl Relay {
    pub fn new(policy: Policy, feeds: Feeds, metrics: Metrics) -> Self {
        let (lease, timers) = Default::default();
        metrics.quota_bytes.set(policy.quota_bytes.cast_signed());
        Self {
            feeds,
            metrics,
            pushes: None,
            expire_after_ms: policy.expire_after_ms,
            clients: Clients::default(),
            state: State { lease, timers, quota: Quota::of(policy.quota_bytes) },
            // The last run may have ended between a deletion and the emptying.
            log_has_deleted_rows: true,
            empty_log: Every::default(),
        }
    }

    pub fn send_pushes(&mut self, pushes: Pushes) {
        self.pushes = Some(pushes);
    }

    pub async fn run(mut self, store: Store, mut receiver: JobReceiver) {
        let (wakeups, mut writer) = (store.wakeups(), None);
        loop {
            let jobs = receiver.next(wakeups.for_node(self.state.lease.node()), TICK_MS).await;
            let started = Instant::now();
            match self.connect_and_commit(&store, writer.take(), &jobs).await {
                Ok(db) => writer = Some(db),
                Err(error) => {
                    // Whether the commit happened is not known. Starting over is what a restart
                    // does, and clients send again whatever was not answered.
                    tracing::error!(%error, "cannot commit; dropping every socket");
                    jobs.iter().filter_map(Job::new_socket).for_each(Outbox::close);
                    self.clients.close_all();
                    self.state.lease.give_up();
                }
            }
            self.metrics.players_connected.set(self.clients.players() as i64);
            if jobs.iter().any(|job| matches!(job, Job::Stop)) {
                return self.clients.close_all();
            }
            drop(jobs);
            if !receiver.has_backlog() {
                sleep_until(started + MIN_INTERVAL).await;
            }
        }
    }

    async fn connect_and_commit(
        &mut self,
        store: &Store,
        writer: Option<Db>,
        jobs: &[Job],
    ) -> sqlx::Result<Db> {
        let mut db = match writer {
            Some(db) => db,
            None => store.writer().await?,
        };
        self.commit(&mut db, jobs, |database_ms| database_ms).await.map(|()| db)
    }

    /// Runs the jobs in one transaction, however long the database is busy. `clock` turns the
    /// database's time into the batch's. After an error the connection cannot be used.
    pub(super) async fn commit(
        &mut self,
        db: &mut Db,
        jobs: &[Job],
        clock: impl Fn(u64) -> u64,
    ) -> sqlx::Result<()> {
        let (before, mut attempts, mut was_busy) = (self.state, Attempts::default(), false);
        let unix_ms = loop {
            let started = Instant::now();
            let error = match self.attempt(db, jobs, &clock, &mut attempts).await {
                Ok(unix_ms) => break unix_ms,
                Err(error) => error,
            };
            self.state = before;
            self.clients.undo_changes_after(0);
            if is_busy(&error) {
                if !std::mem::replace(&mut was_busy, true) {
                    tracing::warn!("somebody else has locked the database; moves wait for it");
                }
                // On SQLite there is no transaction to roll back.
                timed(db.rollback(), &mut 0).await.ok();
                timed(pause_until(started + BUSY_INTERVAL), &mut attempts.waited_ms).await?;
            } else if attempts.isolates_steps
                || matches!(error, sqlx::Error::Io(_))
                || timed(db.rollback(), &mut 0).await.is_err()
            {
                return Err(error);
            } else {
                attempts.isolates_steps = true;
            }
        };
        self.report_quota(before.quota);
        if self.log_has_deleted_rows && self.empty_log.is_due(unix_ms) {
            self.log_has_deleted_rows = !db.empty_log().await.unwrap_or_else(|error| {
                tracing::warn!(%error, "cannot empty the write-ahead log");
                false
            });
        }
        Ok(())
    }

    /// Gives the time of the transaction.
    async fn attempt(
        &mut self,
        db: &mut Db,
        jobs: &[Job],
        clock: &impl Fn(u64) -> u64,
        attempts: &mut Attempts,
    ) -> sqlx::Result<u64> {
        let unix_ms = clock(timed(db.begin(), &mut attempts.waited_ms).await?);
        let mut worked_ms = 0;
        let worked = timed(self.work(db, jobs, unix_ms, attempts), &mut worked_ms).await;
        attempts.waited_ms += worked_ms;
        worked.map(|()| unix_ms)
    }

    /// Takes a transaction that has begun, and commits it.
    async fn work(
        &mut self,
        db: &mut Db,
        jobs: &[Job],
        unix_ms: u64,
        attempts: &mut Attempts,
    ) -> sqlx::Result<()> {
        let State { lease, timers, quota } = &mut self.state;
        let cluster = lease.hold(db, unix_ms, attempts.waited_ms).await?;
        if cluster.is_new_lease {
            self.clients.close_all();
            self.feeds.drop_readings();
        }
        let mut batch = Batch::new(db, &mut self.clients, quota, cluster, unix_ms);
        batch.isolates_steps = attempts.isolates_steps;
        batch.pushes = self.pushes.as_ref();
        if timers.refresh.is_due(unix_ms) {
            batch.db.discard_plans().await?;
            isolated!(batch, batch.measure_database());
            (timers.due_matches, timers.due_parties) = Default::default();
            batch.after_commit.push(AfterCommit::Changed(Topic::Crowd.into()));
        }
        // First, so that a socket gets its messages in the order of their commits.
        batch.deliver_forwarded(&mut attempts.delivered_row).await?;
        batch.recover_from_downtime().await?;
        batch.run_jobs(jobs).await?;
        if timers.tick.is_due(unix_ms) {
            batch.expire_deadlines(&mut timers.due_matches).await?;
            batch.expire_parties(&mut timers.due_parties).await?;
            batch.may_pair |= timers.pair.is_due(unix_ms);
            if timers.orders.is_due(unix_ms) {
                batch.run_orders().await?;
            }
            if timers.pushes.is_due(unix_ms) && batch.claim_pushes().await? {
                timers.pushes.make_due();
            }
            if timers.erase.is_due(unix_ms) && batch.erase_histories().await? {
                timers.erase.make_due();
            }
            if let Some(after_ms) = self.expire_after_ms
                && timers.expire.is_due(unix_ms)
                && batch.expire_players(after_ms).await?
            {
                timers.expire.make_due();
            }
        }
        batch.pair_queue().await?;
        batch.forward_outgoing().await?;
        batch.db.commit().await?;

        let Batch { after_commit, changes, has_deleted, .. } = batch;
        self.clients.keep_changes();
        self.log_has_deleted_rows |= has_deleted;
        after_commit.into_iter().for_each(|action| self.perform(action));
        changes.into_iter().for_each(|change| self.feeds.changed(change));
        Ok(())
    }

    fn perform(&self, action: AfterCommit) {
        match action {
            AfterCommit::Send(outbox, message) => outbox.send(message),
            AfterCommit::Close(outbox) => outbox.close(),
            // The requester need not still be there.
            AfterCommit::Done(done, result) => done.try_send(result).unwrap_or_default(),
            AfterCommit::Changed(change) => self.feeds.changed(change),
            AfterCommit::Push(delivery) => {
                if let Some(pushes) = &self.pushes {
                    pushes.send(*delivery);
                }
            }
            AfterCommit::Count(counter) => drop(counter(&self.metrics).inc()),
            AfterCommit::CountRefusal(code) => self.metrics.refused(code),
            AfterCommit::CountDaily(score) => self.metrics.finished_daily(score),
            AfterCommit::TimeGuess { read_at } => {
                self.metrics.move_latency.observe(read_at.elapsed().as_secs_f64());
            }
        }
    }

    fn report_quota(&self, before: Quota) {
        let now @ Quota { used_bytes, limit_bytes } = self.state.quota;
        self.metrics.database_bytes.set(used_bytes.cast_signed());
        if before.has_room_for_records() && !now.has_room_for_records() {
            tracing::warn!(
                used_bytes,
                limit_bytes,
                "the database is near --max-database-mb; refusing to sync more games"
            );
        }
        if before.has_room_for_players() && !now.has_room_for_players() {
            tracing::warn!(
                used_bytes,
                limit_bytes,
                "the database has reached --max-database-mb; refusing new players"
            );
        }
    }
}

async fn pause_until(time: Instant) -> sqlx::Result<()> {
    sleep_until(time).await;
    Ok(())
}

/// Fails if the database does not answer within a lease. Adds the time taken to `taken_ms`, less any
/// in which this process was frozen: its players were not served then, and may have gone.
async fn timed<T>(
    work: impl Future<Output = sqlx::Result<T>>,
    taken_ms: &mut u64,
) -> sqlx::Result<T> {
    const STEP: Duration = Duration::from_millis(500);
    let mut work = pin!(timeout(Duration::from_millis(LEASE_MS), work));
    loop {
        let started = Instant::now();
        let finished = timeout(STEP, &mut work).await;
        *taken_ms += started.elapsed().min(2 * STEP).as_millis() as u64;
        if let Ok(result) = finished {
            return result.unwrap_or_else(|elapsed| Err(sqlx::Error::Io(elapsed.into())));
        }
    }
}
