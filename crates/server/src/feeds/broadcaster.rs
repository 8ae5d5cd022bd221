//! Serves the topics that have changed, or have a new follower, in turn.

use std::{
    collections::{BTreeMap, VecDeque},
    hash::{BuildHasher, RandomState},
    mem::{replace, take},
    time::Duration,
};

use mikla_core::online::{together::Feed, wire::ServerMessage};
use prometheus_client::metrics::counter::Counter;
use tokio::{
    sync::mpsc,
    task::yield_now,
    time::{Instant, sleep},
};

use super::topic::{Reading, Topic};
use crate::{
    outbox::Outbox,
    store::{PlayerId, Store},
};

const ERROR_PAUSE: Duration = Duration::from_secs(1);
/// A large group's tables take long to write, and other tasks get a turn this often.
const SLICE: Duration = Duration::from_millis(1);
/// A new follower is not given a reading older than this, since an operator may have edited its rows.
const MAX_AGE: Duration = Duration::from_secs(5);

/// A socket, and one of its feeds.
type Key = (u64, Feed);

pub(super) enum Command {
    Changed(Topic),
    Add(Topic, Key, Follower),
    Remove(Topic, Key),
}

pub(super) struct Follower {
    player: PlayerId,
    outbox: Outbox,
    is_waiting: bool,
    sent_hash: Option<u64>,
}

/// How much is served between pauses. Changes that come during one are sent as one.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub topics: usize,
    /// Of each of those topics.
    pub followers: usize,
    pub pause: Duration,
    /// With one, a reading is kept, and is not replaced any sooner.
    pub read_interval: Option<Duration>,
}

pub struct Broadcaster {
    commands: mpsc::UnboundedReceiver<Command>,
    pace: Pace,
    followed: BTreeMap<Topic, Followed>,
    queue: VecDeque<Topic>,
    hasher: RandomState,
    reads: Counter,
}

#[derive(Default)]
struct Followed {
    followers: BTreeMap<Key, Follower>,
    reading: Option<Box<(Reading, Instant)>>,
    has_changed: bool,
    /// They wait for a reading that is current, and then go first.
    new: Vec<Key>,
    waiting: VecDeque<Key>,
    is_queued: bool,
}

impl Follower {
    pub fn new(player: PlayerId, outbox: Outbox) -> Self {
        Self { player, outbox, is_waiting: true, sent_hash: None }
    }
}

impl Broadcaster {
    pub(super) fn new(pace: Pace, reads: Counter) -> (mpsc::UnboundedSender<Command>, Self) {
        let (sender, commands) = mpsc::unbounded_channel();
        let (followed, queue, hasher) = Default::default();
        (sender, Self { commands, pace, followed, queue, hasher, reads })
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
        for _ in 0..self.pace.topics.min(self.queue.len()) {
            let Some(topic) = self.queue.pop_front() else { break };
            self.serve(topic, store, now_ms).await.inspect_err(|_| self.queue.push_back(topic))?;
        }
        Ok(!self.queue.is_empty())
    }

    /// Reads the topic if that is due, and sends it to the followers whose turn it is.
    async fn serve(&mut self, topic: Topic, store: &Store, now_ms: u64) -> sqlx::Result<()> {
        let Some(followed) = self.followed.get_mut(&topic) else { return Ok(()) };
        if followed.followers.is_empty() {
            self.followed.remove(&topic);
            return Ok(());
        }
        if followed.is_read_due(self.pace) {
            followed.set_reading(topic.read(&mut store.reader().await?).await?);
            self.reads.inc();
        }
        let players = followed.next_players(self.pace);
        if let Some((reading, _)) = followed.reading.as_deref_mut() {
            reading.prepare_for(&players, store).await?;
            let mut slice = Instant::now();
            for key @ (_, feed) in followed.waiting.drain(..players.len()) {
                let Some(follower) = followed.followers.get_mut(&key) else { continue };
                follower.is_waiting = false;
                let text = reading.seen_by(follower.player, feed).map(|update| {
                    ServerMessage::Update { now_ms, update: update.into() }.to_json()
                });
                // Of all but the clock, which is the first field.
                let hash = text
                    .as_ref()
                    .map(|text| self.hasher.hash_one(text.split_once(',').map(|it| it.1)));
                if replace(&mut follower.sent_hash, hash) != hash
                    && let Some(text) = text
                {
                    follower.outbox.send(text);
                }
                if slice.elapsed() > SLICE {
                    yield_now().await;
                    slice = Instant::now();
                }
            }
        }
        if self.pace.read_interval.is_none() && followed.waiting.is_empty() {
            // Every player online has topics, so idle ones hold no memory.
            (followed.reading, followed.waiting) = Default::default();
        }
        followed.is_queued = followed.has_changed || !followed.waiting.is_empty();
        self.queue.extend(followed.is_queued.then_some(topic));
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
                followed.new.push(key);
                (topic, followed)
            }
            Command::Remove(topic, key) => {
                let Some(followed) = self.followed.get_mut(&topic) else { return };
                followed.followers.remove(&key);
                // One in the queue goes at its turn, or a new follower would queue it twice.
                if followed.followers.is_empty() && !followed.is_queued {
                    self.followed.remove(&topic);
                }
                return;
            }
        };
        if !replace(&mut followed.is_queued, true) {
            self.queue.push_back(topic);
        }
    }
}

impl Followed {
    fn is_read_due(&self, pace: Pace) -> bool {
        let Some((_, read_at)) = self.reading.as_deref() else { return true };
        (self.has_changed && Some(read_at.elapsed()) >= pace.read_interval)
            || (!self.new.is_empty() && read_at.elapsed() >= MAX_AGE)
    }

    fn set_reading(&mut self, reading: Reading) {
        self.reading = Some(Box::new((reading, Instant::now())));
        if take(&mut self.has_changed) {
            for (&key, follower) in &mut self.followers {
                if !replace(&mut follower.is_waiting, true) {
                    self.waiting.push_back(key);
                }
            }
        }
    }

    /// Brings the followers whose turn it is to the front of `waiting`, and gives their players.
    fn next_players(&mut self, pace: Pace) -> Vec<PlayerId> {
        if !self.has_changed {
            take(&mut self.new).into_iter().for_each(|key| self.waiting.push_front(key));
        }
        let mut players = Vec::new();
        while players.len() < pace.followers
            && let Some(key) = self.waiting.get(players.len())
        {
            match self.followers.get(key) {
                Some(follower) => players.push(follower.player),
                None => drop(self.waiting.remove(players.len())),
            }
        }
        players
    }
}
