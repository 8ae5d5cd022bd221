//! The jobs that wait for the relay. Registrations and new sockets have an entry queue of their own,
//! so that a rush of them slows no match.

use std::{ops::RangeInclusive, time::Duration};

use mikla_core::{
    lingo::NameNumber,
    online::{DeviceId, Refusal, Secret, Token, wire::Request},
};
use tokio::{
    sync::mpsc::{self, error::TrySendError},
    time::{Instant, sleep},
};

use crate::{
    limits::Counted,
    outbox::Outbox,
    push::Outcome,
    store::{PlayerId, QueuedPush},
};

/// Sockets wait to be read while this many jobs wait.
const MAX_PLAY_JOBS: usize = 4096;
/// With this many in the entry queue, the next is told that the server is full.
const MAX_ENTRY_JOBS: usize = 4096;
const PLAY_BATCH: RangeInclusive<usize> = 64..=512;
const ENTRY_BATCH: usize = 64;
/// This many are worth a commit at once.
const BACKLOG: usize = 16;

/// Is answered after the commit, and dropped if there is none. A job that is run again needs its
/// responder again, so this is no one-shot channel.
pub type Responder = mpsc::Sender<Result<(), Refusal>>;

/// A device that asks for a token.
pub struct Newcomer {
    pub token: Token,
    pub name: Option<NameNumber>,
    /// It is to be a device of this secret's player.
    pub secret: Option<(Secret, Counted)>,
}

pub enum Job {
    Register {
        newcomer: Newcomer,
        done: Responder,
    },
    Delete {
        player: PlayerId,
        done: Responder,
    },
    Check {
        done: Responder,
    },
    Connect {
        player: PlayerId,
        device: DeviceId,
        outbox: Outbox,
    },
    Disconnect {
        player: PlayerId,
        outbox: Outbox,
    },
    Ask {
        player: PlayerId,
        outbox: Outbox,
        id: u32,
        request: Request,
        counted: Option<Counted>,
        read_at: Instant,
    },
    Pushed {
        push: QueuedPush,
        url: reqwest::Url,
        outcome: Outcome,
    },
    Stop,
}

impl Job {
    pub(super) fn new_socket(&self) -> Option<&Outbox> {
        if let Self::Connect { outbox, .. } = self { Some(outbox) } else { None }
    }
}

/// The sending end of the queues.
#[derive(Clone)]
pub struct JobSender {
    play: mpsc::Sender<Job>,
    entry: mpsc::Sender<Job>,
}

pub struct JobReceiver {
    play: mpsc::Receiver<Job>,
    entry: mpsc::Receiver<Job>,
}

pub fn job_queue() -> (JobSender, JobReceiver) {
    let (play, entry) = (mpsc::channel(MAX_PLAY_JOBS), mpsc::channel(MAX_ENTRY_JOBS));
    (JobSender { play: play.0, entry: entry.0 }, JobReceiver { play: play.1, entry: entry.1 })
}

impl JobSender {
    /// Whether [`submit`](Self::submit) would wait.
    pub fn is_full(&self) -> bool {
        self.play.capacity() == 0
    }

    pub async fn submit(&self, job: Job) -> Result<(), Refusal> {
        if !matches!(job, Job::Register { .. } | Job::Connect { .. }) {
            return self.play.send(job).await.map_err(|_| Refusal::Unavailable);
        }
        self.entry.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Refusal::ServerFull,
            TrySendError::Closed(_) => Refusal::Unavailable,
        })
    }

    /// Waits until the job is on disk.
    pub async fn commit(&self, job: impl FnOnce(Responder) -> Job) -> Result<(), Refusal> {
        let (done, mut committed) = mpsc::channel(1);
        self.submit(job(done)).await?;
        committed.recv().await.unwrap_or(Err(Refusal::Unavailable))
    }
}

impl JobReceiver {
    pub(super) fn has_backlog(&self) -> bool {
        self.play.len() >= BACKLOG
    }

    /// Gives no jobs if the wake-up or the end of the wait comes first.
    pub(super) async fn next(&mut self, wakeup: impl Future, wait_ms: u64) -> Vec<Job> {
        let first = tokio::select! {
            biased;
            _ = wakeup => None,
            job = self.play.recv() => job.or(Some(Job::Stop)),
            Some(job) = self.entry.recv() => Some(job),
            () = sleep(Duration::from_millis(wait_ms)) => None,
        };
        // Half of a long queue: its answers are then on their way while the other half runs.
        let share = (self.play.len() / 2).clamp(*PLAY_BATCH.start(), *PLAY_BATCH.end());
        let play = std::iter::from_fn(|| self.play.try_recv().ok()).take(share);
        let entry = std::iter::from_fn(|| self.entry.try_recv().ok()).take(ENTRY_BATCH);
        first.into_iter().chain(play).chain(entry).collect()
    }
}
