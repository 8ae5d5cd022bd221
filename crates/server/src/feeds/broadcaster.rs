//! Serves the topics that have changed, or have a new follower, in turn.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
    hash::{BuildHasher, RandomState},
    time::Duration,
};

use mikla_core::online::{together::Feed, wire::ServerMessage};
use tokio::{
    sync::mpsc,
    task::yield_now,
    time::{Instant, sleep},
};

use super::Topic;
use crate::{
    outbox::Outbox,
    store::{PlayerId, Store},
};

const ERROR_PAUSE: Duration = Duration::from_secs(1);
/// A large group's tables take long to write, and other tasks get a turn this often.
const SLICE: Duration = Duration::from_millis(1);

/// A socket, and one of its feeds.
type Key = (u64, Feed);

pub(super) enum Command {
    Changed(Topic),
    Add(Topic, Key, Follower),
    Remove(Topic, Key),
}

pub(super) struct Follower {
    pub player: PlayerId,
    pub outbox: Outbox,
    pub sent_hash: Option<u64>,
}

/// How many topics are served between pauses. Changes that come during one are sent as one.
pub(super) struct Pace {
    pub topics: usize,
    pub pause: Duration,
}

pub struct Broadcaster {
    commands: mpsc::UnboundedReceiver<Command>,
    pace: Pace,
    followed: HashMap<Topic, Followed>,
    queue: VecDeque<Topic>,
    hasher: RandomState,
}

#[derive(Default)]
struct Followed {
    followers: BTreeMap<Key, Follower>,
    has_changed: bool,
    is_queued: bool,
}

impl Broadcaster {
    pub(super) fn new(pace: Pace) -> (mpsc::UnboundedSender<Command>, Self) {
        let (sender, commands) = mpsc::unbounded_channel();
        let (followed, queue, hasher) = Default::default();
        (sender, Self { commands, pace, followed, queue, hasher })
    }

    pub async fn run(mut self, store: Store) {
        loop {
            while self.queue.is_empty() {
                let Some(command) = self.commands.recv().await else { return };
                self.apply(command);
            }
            let served = async {
                let now_ms = store.reader().await?.now_ms().await?;
                self.serve_some(&store, now_ms).await
            };
            let failed =
                served.await.inspect_err(|error| tracing::error!(%error, "cannot read a feed"));
            sleep(if failed.is_err() { ERROR_PAUSE } else { self.pace.pause }).await;
        }
    }

    /// True if more are waiting.
    pub async fn serve_some(&mut self, store: &Store, now_ms: u64) -> sqlx::Result<bool> {
        while let Ok(command) = self.commands.try_recv() {
            self.apply(command);
        }
        for _ in 0..self.pace.topics {
            let Some(topic) = self.queue.pop_front() else { break };
            self.serve(topic, store, now_ms).await.inspect_err(|_| self.queue.push_back(topic))?;
        }
        Ok(!self.queue.is_empty())
    }

    async fn serve(&mut self, topic: Topic, store: &Store, now_ms: u64) -> sqlx::Result<()> {
        let Some(followed) = self.followed.get_mut(&topic) else { return Ok(()) };
        let reading = topic.read(&mut store.reader().await?).await?;
        let (has_changed, mut slice) = (followed.has_changed, Instant::now());
        (followed.has_changed, followed.is_queued) = (false, false);
        for (&(_, feed), follower) in &mut followed.followers {
            if !has_changed && follower.sent_hash.is_some() {
                continue;
            }
            let update = reading.seen_by(follower.player.into(), feed).map(Box::new);
            let hash =
                update.as_ref().map(|update| self.hasher.hash_one(serde_json::to_vec(update).ok()));
            if std::mem::replace(&mut follower.sent_hash, hash) != hash
                && let Some(update) = update
            {
                follower.outbox.send(ServerMessage::Update { now_ms, update }.to_json());
            }
            if slice.elapsed() > SLICE {
                yield_now().await;
                slice = Instant::now();
            }
        }
        Ok(())
    }

    fn apply(&mut self, command: Command) {
        let (topic, followed) = match command {
            Command::Changed(topic) => {
                let Some(followed) = self.followed.get_mut(&topic) else { return };
                followed.has_changed = true;
                (topic, followed)
            }
            Command::Add(topic, key, follower) => {
                let followed = self.followed.entry(topic).or_default();
                followed.followers.insert(key, follower);
                (topic, followed)
            }
            Command::Remove(topic, key) => {
                let Some(followed) = self.followed.get_mut(&topic) else { return };
                followed.followers.remove(&key);
                if followed.followers.is_empty() {
                    self.followed.remove(&topic);
                }
                return;
            }
        };
        if !std::mem::replace(&mut followed.is_queued, true) {
            self.queue.push_back(topic);
        }
    }
}
