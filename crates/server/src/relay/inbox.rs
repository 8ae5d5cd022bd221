//! The jobs that wait for the relay. Those who come in wait apart from those who play, so that a
//! crowd at the door slows no match.

use std::{ops::RangeInclusive, time::Duration};

use mikla_core::online::{DeviceId, Refusal, Token, wire::Request};
use tokio::{
    sync::{
        mpsc::{self, error::TrySendError},
        oneshot,
    },
    time::{Instant, sleep},
};

use crate::{outbox::Outbox, store::PlayerId};

/// Sockets wait to be read while this many jobs wait.
const WAITING_INSIDE: usize = 4096;
/// With this many at the door, the next is told that the server is full.
const WAITING_AT_DOOR: usize = 4096;
const BATCH_INSIDE: RangeInclusive<usize> = 64..=512;
const BATCH_AT_DOOR: usize = 64;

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
    pub(super) fn arrival(&self) -> Option<&Outbox> {
        if let Self::Arrive { outbox, .. } = self { Some(outbox) } else { None }
    }
}

/// The sending end of an [`Inbox`].
pub struct Jobs {
    inside: mpsc::Sender<Job>,
    door: mpsc::Sender<Job>,
}

pub struct Inbox {
    inside: mpsc::Receiver<Job>,
    door: mpsc::Receiver<Job>,
}

pub fn inbox() -> (Jobs, Inbox) {
    let (inside, door) = (mpsc::channel(WAITING_INSIDE), mpsc::channel(WAITING_AT_DOOR));
    (Jobs { inside: inside.0, door: door.0 }, Inbox { inside: inside.1, door: door.1 })
}

impl Jobs {
    pub async fn submit(&self, job: Job) -> Result<(), Refusal> {
        if !matches!(job, Job::Register { .. } | Job::Arrive { .. }) {
            return self.inside.send(job).await.map_err(|_| Refusal::Unavailable);
        }
        self.door.try_send(job).map_err(|error| match error {
            TrySendError::Full(_) => Refusal::ServerFull,
            TrySendError::Closed(_) => Refusal::Unavailable,
        })
    }

    /// Waits until the job is on disk.
    pub async fn commit(
        &self,
        job: impl FnOnce(oneshot::Sender<()>) -> Job,
    ) -> Result<(), Refusal> {
        let (done, committed) = oneshot::channel();
        self.submit(job(done)).await?;
        committed.await.map_err(|_| Refusal::Unavailable)
    }
}

impl Inbox {
    /// Gives no jobs if the wake-up or the end of the wait comes first.
    pub(super) async fn next(&mut self, wakeup: impl Future, wait_ms: u64) -> Vec<Job> {
        let first = tokio::select! {
            biased;
            _ = wakeup => None,
            job = self.inside.recv() => job.or(Some(Job::Stop)),
            Some(job) = self.door.recv() => Some(job),
            () = sleep(Duration::from_millis(wait_ms)) => None,
        };
        // Of a crowd, half: its answers are then on their way while the other half is worked on.
        let share = (self.inside.len() / 2).clamp(*BATCH_INSIDE.start(), *BATCH_INSIDE.end());
        let inside = std::iter::from_fn(|| self.inside.try_recv().ok()).take(share);
        let door = std::iter::from_fn(|| self.door.try_recv().ok()).take(BATCH_AT_DOOR);
        first.into_iter().chain(inside).chain(door).collect()
    }
}
