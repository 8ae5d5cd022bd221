//! How the relay and the sockets reach the broadcasters.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use mikla_core::online::{Refusal, together::Feed};
use tokio::sync::mpsc;

use super::{
    Broadcaster, Change, Topic,
    broadcaster::{Command, Follower, Pace},
};
use crate::{limits::NewFeeds, metrics::Metrics, outbox::Outbox, store::PlayerId};

// Each kind of topic has a broadcaster, so that a move in a room waits neither for a thousand groups
// nor for a rush of connections.
const PLAYERS: Pace = pace(16, 10);
const GROUPS: Pace = pace(4, 20);
/// A host's page works through all its seats for each update, so a slow one needs them few.
const GAMES: Pace = pace(512, 50);
/// Thousands may follow one. It is read up to 4 times a second, and sent up to 1,250 times.
const LEADERBOARDS: Pace =
    Pace { followers: 25, read_interval: Some(Duration::from_millis(250)), ..pace(usize::MAX, 20) };

const fn pace(topics: usize, pause_ms: u64) -> Pace {
    Pace {
        topics,
        followers: usize::MAX,
        pause: Duration::from_millis(pause_ms),
        read_interval: None,
    }
}

#[derive(Clone)]
pub struct Feeds([mpsc::UnboundedSender<Command>; 4]);

/// One socket's feeds. It follows them until it is dropped.
pub struct Following {
    feeds: Feeds,
    socket: u64,
    player: PlayerId,
    outbox: Outbox,
    followed: BTreeSet<Feed>,
    new_feeds: NewFeeds,
}

pub fn channel(metrics: &Metrics) -> (Feeds, [Broadcaster; 4]) {
    let [players, groups, games] =
        [PLAYERS, GROUPS, GAMES].map(|pace| Broadcaster::new(pace, Default::default()));
    let boards = Broadcaster::new(LEADERBOARDS, metrics.leaderboard_reads.clone());
    (Feeds([players.0, groups.0, games.0, boards.0]), [players.1, groups.1, games.1, boards.1])
}

impl Feeds {
    pub fn changed(&self, change: Change) {
        self.send(change.topic, Command::Changed(change));
    }

    /// For a node that may have missed changes, and has closed its sockets.
    pub fn drop_readings(&self) {
        self.0.iter().for_each(|broadcaster| drop(broadcaster.send(Command::DropReadings)));
    }

    pub fn following(&self, player: PlayerId, outbox: &Outbox) -> Following {
        static NEXT_SOCKET: AtomicU64 = AtomicU64::new(0);
        let socket = NEXT_SOCKET.fetch_add(1, Ordering::Relaxed);
        Following {
            feeds: self.clone(),
            socket,
            player,
            outbox: outbox.clone(),
            followed: BTreeSet::new(),
            new_feeds: NewFeeds::default(),
        }
    }

    fn send(&self, topic: Topic, command: Command) {
        let [players, groups, games, leaderboards] = &self.0;
        let broadcaster = match topic {
            Topic::Player(_) => players,
            Topic::Group(_) | Topic::Crowd => groups,
            Topic::Game(_) => games,
            Topic::Leaderboard(_) => leaderboards,
        };
        // It fails only while the server stops.
        broadcaster.send(command).ok();
    }
}

impl Following {
    /// Those that it follows already are not sent again, and do not count against its limit.
    pub fn set(&mut self, feeds: Vec<Feed>) -> Result<(), Refusal> {
        let feeds = BTreeSet::from_iter(feeds);
        self.new_feeds.allow(feeds.difference(&self.followed).count())?;
        self.replace(feeds);
        Ok(())
    }

    fn replace(&mut self, feeds: BTreeSet<Feed>) {
        let player = self.player;
        for &feed in self.followed.symmetric_difference(&feeds) {
            let (topic, key) = (Topic::of_feed(feed, player), (self.socket, feed));
            let command = match feeds.contains(&feed) {
                true => Command::Add(topic, key, Follower::new(player, self.outbox.clone())),
                false => Command::Remove(topic, key),
            };
            self.feeds.send(topic, command);
        }
        self.followed = feeds;
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.replace(BTreeSet::new());
    }
}
