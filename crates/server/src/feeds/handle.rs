//! How the relay and the sockets reach the broadcasters.

use std::{
    collections::BTreeSet,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use mikla_core::online::together::Feed;
use tokio::sync::mpsc;

use super::{
    Broadcaster, Topic,
    broadcaster::{Command, Follower, Pace},
};
use crate::{outbox::Outbox, store::PlayerId};

/// Each kind of topic has a broadcaster, so that a move in a room waits neither for a thousand groups
/// nor for a rush of connections.
const PACES: [Pace; 3] = [
    Pace { topics: 16, pause: Duration::from_millis(10) },
    Pace { topics: 4, pause: Duration::from_millis(20) },
    Pace { topics: 256, pause: Duration::from_millis(25) },
];

#[derive(Clone)]
pub struct Feeds([mpsc::UnboundedSender<Command>; 3]);

/// One socket's feeds. It follows them until it is dropped.
pub struct Following {
    feeds: Feeds,
    socket: u64,
    player: PlayerId,
    outbox: Outbox,
    followed: BTreeSet<Feed>,
}

pub fn channel() -> (Feeds, [Broadcaster; 3]) {
    let [players, groups, games] = PACES.map(Broadcaster::new);
    (Feeds([players.0, groups.0, games.0]), [players.1, groups.1, games.1])
}

impl Feeds {
    pub fn changed(&self, topic: Topic) {
        self.send(topic, Command::Changed(topic));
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
        }
    }

    fn send(&self, topic: Topic, command: Command) {
        let [players, groups, games] = &self.0;
        let broadcaster = match topic {
            Topic::Player(_) => players,
            Topic::Group(_) | Topic::Crowd => groups,
            Topic::Game(_) => games,
        };
        // It fails only while the server stops.
        broadcaster.send(command).ok();
    }
}

impl Following {
    /// Those that it follows already are not sent again.
    pub fn set(&mut self, feeds: Vec<Feed>) {
        let (feeds, player) = (BTreeSet::from_iter(feeds), self.player);
        for &feed in self.followed.symmetric_difference(&feeds) {
            let (topic, key) = (Topic::of_feed(feed, player), (self.socket, feed));
            let command = match feeds.contains(&feed) {
                true => Command::Add(
                    topic,
                    key,
                    Follower { player, outbox: self.outbox.clone(), sent_hash: None },
                ),
                false => Command::Remove(topic, key),
            };
            self.feeds.send(topic, command);
        }
        self.followed = feeds;
    }
}

impl Drop for Following {
    fn drop(&mut self) {
        self.set(Vec::new());
    }
}
