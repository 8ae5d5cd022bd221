//! Keeps the watched leaderboards up to date.
//!
//! One task reads a leaderboard's top once for each change, however many watch it. It then serves
//! the watchers in turn, a group at a time, so that thousands of them do not hold up a move.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, VecDeque},
    hash::{BuildHasher, RandomState},
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use mikla_core::online::{LeaderboardId, wire::ServerMessage};
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};

use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{PlayerId, Store, Top},
};

/// Changes that come closer together than this are read as one.
const READ_INTERVAL: Duration = Duration::from_millis(250);
/// A new watcher is not given a top older than this, which an operator may have edited.
const MAX_AGE: Duration = Duration::from_secs(5);
/// With the pause after each group, a leaderboard is sent up to 1,250 times a second.
const GROUP: usize = 25;
const GROUP_PAUSE: Duration = Duration::from_millis(20);
const ERROR_PAUSE: Duration = Duration::from_secs(1);

type WatchId = u64;

enum Command {
    Changed(LeaderboardId),
    Add(LeaderboardId, WatchId, Watcher),
    Remove(LeaderboardId, WatchId),
}

/// The handle to a [`Broadcaster`].
#[derive(Clone)]
pub struct Leaderboards(mpsc::UnboundedSender<Command>);

/// Watches until it is dropped.
pub struct Watch {
    leaderboards: Leaderboards,
    id: WatchId,
    watched: Vec<LeaderboardId>,
}

pub struct Broadcaster {
    commands: mpsc::UnboundedReceiver<Command>,
    watched: BTreeMap<LeaderboardId, Watched>,
    /// Those with something to read or to send.
    pending: BTreeSet<LeaderboardId>,
    hasher: RandomState,
}

#[derive(Default)]
struct Watched {
    top: Option<(Top, Instant)>,
    has_changed: bool,
    watchers: HashMap<WatchId, Watcher>,
    /// They wait for a top that is current, and then go first.
    new: Vec<WatchId>,
    queue: VecDeque<WatchId>,
}

struct Watcher {
    player: PlayerId,
    outbox: Outbox,
    is_queued: bool,
    sent_hash: Option<u64>,
}

pub fn channel() -> (Leaderboards, Broadcaster) {
    let (sender, commands) = mpsc::unbounded_channel();
    let (watched, pending, hasher) = Default::default();
    (Leaderboards(sender), Broadcaster { commands, watched, pending, hasher })
}

impl Leaderboards {
    pub fn changed(&self, id: LeaderboardId) {
        self.send(Command::Changed(id));
    }

    pub fn watch(&self, player: PlayerId, watched: Vec<LeaderboardId>, outbox: &Outbox) -> Watch {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        for leaderboard in BTreeSet::from_iter(&watched) {
            let watcher =
                Watcher { player, outbox: outbox.clone(), is_queued: true, sent_hash: None };
            self.send(Command::Add(*leaderboard, id, watcher));
        }
        Watch { leaderboards: self.clone(), id, watched }
    }

    fn send(&self, command: Command) {
        // It fails only while the server stops.
        self.0.send(command).ok();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        for &leaderboard in &self.watched {
            self.leaderboards.send(Command::Remove(leaderboard, self.id));
        }
    }
}

impl Broadcaster {
    pub async fn run(mut self, store: Store, metrics: Metrics) {
        loop {
            while self.pending.is_empty() {
                let Some(command) = self.commands.recv().await else { return };
                self.apply(command);
            }
            while let Ok(command) = self.commands.try_recv() {
                self.apply(command);
            }
            let mut pause = GROUP_PAUSE;
            for id in std::mem::take(&mut self.pending) {
                let Some(watched) = self.watched.get_mut(&id) else { continue };
                if let Err(error) = watched.serve(id, &store, &metrics, &self.hasher).await {
                    tracing::error!(%error, "cannot read a leaderboard");
                    pause = ERROR_PAUSE;
                }
                if watched.has_changed || !watched.queue.is_empty() {
                    self.pending.insert(id);
                }
            }
            sleep(pause).await;
        }
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Changed(id) => {
                if let Some(watched) = self.watched.get_mut(&id) {
                    watched.has_changed = true;
                    self.pending.insert(id);
                }
            }
            Command::Add(id, watch, watcher) => {
                let watched = self.watched.entry(id).or_default();
                watched.has_changed |= !watched.was_read_within(MAX_AGE);
                watched.watchers.insert(watch, watcher);
                watched.new.push(watch);
                self.pending.insert(id);
            }
            Command::Remove(id, watch) => {
                if let Some(watched) = self.watched.get_mut(&id) {
                    watched.watchers.remove(&watch);
                    if watched.watchers.is_empty() {
                        self.watched.remove(&id);
                    }
                }
            }
        }
    }
}

impl Watched {
    fn was_read_within(&self, time: Duration) -> bool {
        self.top.as_ref().is_some_and(|(_, read_at)| read_at.elapsed() < time)
    }

    /// Reads the top if it has changed, and sends it to the next group of watchers.
    async fn serve(
        &mut self,
        id: LeaderboardId,
        store: &Store,
        metrics: &Metrics,
        hasher: &RandomState,
    ) -> sqlx::Result<()> {
        if self.has_changed && !self.was_read_within(READ_INTERVAL) {
            self.top = Some((store.reader().await?.top(id).await?, Instant::now()));
            self.has_changed = false;
            metrics.leaderboard_reads.inc();
            for (&watch, watcher) in self.watchers.iter_mut().filter(|(_, it)| !it.is_queued) {
                watcher.is_queued = true;
                self.queue.push_back(watch);
            }
        }
        if !self.has_changed {
            self.new.drain(..).for_each(|watch| self.queue.push_front(watch));
        }

        let (mut taken, mut players) = (0, Vec::new());
        while players.len() < GROUP
            && let Some(watch) = self.queue.get(taken)
        {
            players.extend(self.watchers.get(watch).map(|watcher| watcher.player));
            taken += 1;
        }
        let Some((top, _)) = self.top.as_ref().filter(|_| taken > 0) else { return Ok(()) };
        let entries = store.reader().await?.entries_of(id, &players).await?;
        for watch in self.queue.drain(..taken) {
            let Some(watcher) = self.watchers.get_mut(&watch) else { continue };
            watcher.is_queued = false;
            let seen = top.seen_by(Some(watcher.player), entries.get(&watcher.player).cloned());
            let text = ServerMessage::Leaderboard(seen).to_json();
            let hash = Some(hasher.hash_one(&text));
            if std::mem::replace(&mut watcher.sent_hash, hash) != hash {
                watcher.outbox.send(text);
            }
        }
        Ok(())
    }
}
