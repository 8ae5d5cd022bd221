//! Serves the topics that have changed, or have a new follower, in turn.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    hash::{BuildHasher, RandomState},
    mem::{replace, take},
    time::Duration,
};

use mikla_core::online::{
    together::{Feed, TableChange, Update},
    wire::ServerMessage,
};
use prometheus_client::metrics::counter::Counter;
use tokio::{
    sync::mpsc,
    task::yield_now,
    time::{Instant, sleep},
};

use super::{Change, Topic, reading::Reading};
use crate::{
    outbox::Outbox,
    store::{Db, PlayerId, Store},
};

const ERROR_PAUSE: Duration = Duration::from_secs(1);
/// A large group's tables take long to write, and other tasks get a turn this often.
const SLICE: Duration = Duration::from_millis(1);
/// A new follower is not given a leaderboard older than this, since an operator may have edited its rows.
const MAX_AGE: Duration = Duration::from_secs(5);

/// A socket, and one of its feeds.
type Key = (u64, Feed);

pub(super) enum Command {
    Changed(Change),
    Add(Topic, Key, Follower),
    Remove(Topic, Key),
    DropReadings,
}

pub(super) struct Follower {
    player: PlayerId,
    outbox: Outbox,
    is_waiting: bool,
    /// Of the last update, unless the latest reading was not theirs to see.
    sent_hash: Option<u64>,
}

/// How much is served between pauses. Changes that come during one are sent as one.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub topics: usize,
    /// Of each of those topics.
    pub followers: usize,
    pub pause: Duration,
    /// With one, any reading is kept, and is not replaced any sooner. With none, a reading must
    /// reach all its followers at once, since the next may be sent as a change to it.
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
    /// Since the reading.
    changed: Option<Changed>,
    /// They wait for a reading that is current, and then go first.
    new: Vec<Key>,
    waiting: VecDeque<Key>,
    is_queued: bool,
}

enum Changed {
    Whole,
    PartsOf(BTreeSet<PlayerId>),
}

impl Follower {
    pub fn new(player: PlayerId, outbox: Outbox) -> Self {
        Self { player, outbox, is_waiting: true, sent_hash: None }
    }

    /// Sends nothing that they have already.
    fn send(&mut self, reading: &Reading, feed: Feed, now_ms: u64, hasher: &RandomState) {
        let change = self.sent_hash.and_then(|_| reading.change_for(self.player, feed));
        if let Some(Update::TableChange(TableChange { members, winners: None, .. })) = &change
            && members.is_empty()
        {
            return;
        }
        let update = change.or_else(|| reading.seen_by(self.player, feed));
        let text = update.map(|it| ServerMessage::Update { now_ms, update: it.into() }.to_json());
        // Of all but the clock, which is the first field.
        let hash = text.as_ref().map(|text| hasher.hash_one(text.split_once(',').map(|it| it.1)));
        if replace(&mut self.sent_hash, hash) != hash
            && let Some(text) = text
        {
            self.outbox.send(text);
        }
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
            followed.read(topic, &mut store.reader().await?).await?;
            self.reads.inc();
        }
        let players = followed.next_players(self.pace);
        if let Some((reading, _)) = followed.reading.as_deref_mut() {
            reading.prepare_for(&players, store).await?;
            let mut slice = Instant::now();
            for key @ (_, feed) in followed.waiting.drain(..players.len()) {
                let Some(follower) = followed.followers.get_mut(&key) else { continue };
                follower.is_waiting = false;
                follower.send(reading, feed, now_ms, &self.hasher);
                if slice.elapsed() > SLICE {
                    yield_now().await;
                    slice = Instant::now();
                }
            }
        }
        if self.pace.read_interval.is_none() && followed.waiting.is_empty() {
            // Every player online has topics, so idle ones hold as little memory as they can.
            followed.reading.take_if(|kept| !kept.0.is_of_crowd());
            followed.waiting = VecDeque::new();
        }
        followed.is_queued = followed.changed.is_some() || !followed.waiting.is_empty();
        self.queue.extend(followed.is_queued.then_some(topic));
        Ok(())
    }

    fn apply(&mut self, command: Command) {
        let (topic, followed) = match command {
            Command::Changed(Change { topic, only }) => {
                let Some(followed) = self.followed.get_mut(&topic) else { return };
                match (followed.changed.get_or_insert(Changed::PartsOf(BTreeSet::new())), only) {
                    (Changed::PartsOf(players), Some(player)) => _ = players.insert(player),
                    (changed, _) => *changed = Changed::Whole,
                }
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
            Command::DropReadings => {
                return self.followed.values_mut().for_each(|followed| followed.reading = None);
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
        let max_age = pace.read_interval.map_or(Duration::ZERO, |_| MAX_AGE);
        (self.changed.is_some() && Some(read_at.elapsed()) >= pace.read_interval)
            || (!self.new.is_empty() && read_at.elapsed() >= max_age)
    }

    /// Reads what has changed, and has those who can see it wait for their turn.
    async fn read(&mut self, topic: Topic, db: &mut Db) -> sqlx::Result<()> {
        if !self.bring_up_to_date(topic, db).await? {
            self.read_whole(topic, db).await?;
        }
        self.changed = None;
        Ok(())
    }

    /// False if there is no kept reading that needs only some parts read.
    async fn bring_up_to_date(&mut self, topic: Topic, db: &mut Db) -> sqlx::Result<bool> {
        let kept = self.reading.as_deref_mut().filter(|(reading, _)| reading.is_of_crowd());
        let (Some((reading, _)), None | Some(Changed::PartsOf(_))) = (kept, &self.changed) else {
            return Ok(false);
        };
        if !self.new.is_empty() {
            reading.extend(topic, feeds_of(&self.followers), db).await?;
        }
        // Last, since its followers must be sent it before the next.
        if let Some(Changed::PartsOf(players)) = &self.changed {
            if !reading.update(topic, players, db).await? {
                return Ok(false);
            }
            let sees = |follower: &Follower| reading.shows_parts(follower.player, players);
            queue_followers(&mut self.followers, &mut self.waiting, sees);
        }
        Ok(true)
    }

    async fn read_whole(&mut self, topic: Topic, db: &mut Db) -> sqlx::Result<()> {
        let mut reading = Reading::of(topic, db).await?;
        reading.extend(topic, feeds_of(&self.followers), db).await?;
        if let Some(earlier) = self.reading.take() {
            reading.succeed(earlier.0);
        }
        if self.changed.is_some() {
            queue_followers(&mut self.followers, &mut self.waiting, |_| true);
        }
        self.reading = Some(Box::new((reading, Instant::now())));
        Ok(())
    }

    /// Brings the followers whose turn it is to the front of `waiting`, and gives their players.
    fn next_players(&mut self, pace: Pace) -> Vec<PlayerId> {
        if self.changed.is_none() {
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

fn feeds_of(followers: &BTreeMap<Key, Follower>) -> impl Iterator<Item = (PlayerId, Feed)> {
    followers.iter().map(|(&(_, feed), follower)| (follower.player, feed))
}

fn queue_followers(
    followers: &mut BTreeMap<Key, Follower>,
    waiting: &mut VecDeque<Key>,
    is_due: impl Fn(&Follower) -> bool,
) {
    for (&key, follower) in followers {
        if is_due(follower) && !replace(&mut follower.is_waiting, true) {
            waiting.push_back(key);
        }
    }
}
