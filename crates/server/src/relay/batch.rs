//! The state of one transaction, and what waits for its commit.

use std::collections::BTreeSet;

use mikla_core::{
    online::{DeviceId, LeaderboardId, Refusal, wire::ServerMessage},
    puzzle::Score,
};
use prometheus_client::metrics::counter::Counter;
use tokio::time::Instant;

use super::{
    clients::{Client, Clients},
    jobs::Responder,
    lease::Cluster,
    quota::Quota,
};
use crate::{
    feeds::{Change, Topic},
    metrics::Metrics,
    outbox::{Message, Outbox},
    push::{Delivery, Pushes},
    store::{Db, PlayerId, Presence},
};

pub struct Batch<'a> {
    pub db: &'a mut Db,
    pub clients: &'a mut Clients,
    pub quota: &'a mut Quota,
    /// `None` on a node that sends none.
    pub pushes: Option<&'a Pushes>,
    pub cluster: Cluster,
    /// On the clock of deadlines.
    pub now_ms: u64,
    /// For dates, and for what must age while the server is down.
    pub unix_ms: u64,
    /// Whether each step has a savepoint.
    pub isolates_steps: bool,
    pub after_commit: Vec<AfterCommit>,
    /// For the sockets of other nodes.
    pub outgoing: Vec<Outgoing>,
    pub changes: BTreeSet<Change>,
    /// The queue has grown, or its players have waited longer.
    pub may_pair: bool,
    /// Whether the log will have old copies of what a player wanted deleted.
    pub has_deleted: bool,
}

pub enum AfterCommit {
    Send(Outbox, Message),
    Close(Outbox),
    Done(Responder, Result<(), Refusal>),
    Changed(Change),
    Push(Box<Delivery>),
    Count(fn(&Metrics) -> &Counter),
    CountRefusal(Refusal),
    CountDaily(Score),
    TimeGuess { read_at: Instant },
}

pub enum Outgoing {
    /// With no device, it is for all of the player's.
    Send {
        player: PlayerId,
        device: Option<DeviceId>,
        text: String,
    },
    Close {
        player: PlayerId,
        socket: Presence,
        code: Refusal,
    },
}

/// A refusal answers one request, and comes before that request has written anything. An error
/// of the store fails its step.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum RequestError {
    Refused(#[from] Refusal),
    Store(#[from] sqlx::Error),
}

pub type RequestResult = Result<(), RequestError>;

impl<'a> Batch<'a> {
    pub fn new(
        db: &'a mut Db,
        clients: &'a mut Clients,
        quota: &'a mut Quota,
        cluster: Cluster,
        unix_ms: u64,
    ) -> Self {
        Self {
            db,
            clients,
            quota,
            pushes: None,
            now_ms: cluster.now_ms,
            unix_ms,
            cluster,
            isolates_steps: false,
            after_commit: Vec::new(),
            outgoing: Vec::new(),
            changes: BTreeSet::new(),
            may_pair: false,
            has_deleted: false,
        }
    }

    /// Reads ahead, in two statements, the matches of `players` and the accounts of `accounts` and
    /// their opponents. Whatever else is needed is read one by one.
    pub async fn prefetch(
        &mut self,
        players: &[PlayerId],
        accounts: &[PlayerId],
    ) -> sqlx::Result<()> {
        // One player's bad row would fail the read for all.
        if self.isolates_steps {
            return Ok(());
        }
        self.db.fetch_matches_of(players).await?;
        let seated = |&player| self.db.cached_match(player).map_or([player; 2], |it| it.players);
        self.db.fetch_accounts(&Vec::from_iter(accounts.iter().flat_map(seated))).await
    }

    /// A game's clock stands just short of a deadline that some node has not served past.
    pub fn clock_for(&self, due_ms: Option<u64>) -> u64 {
        let unserved = due_ms.filter(|&due_ms| due_ms > self.cluster.served_until_ms);
        unserved.map_or(self.now_ms, |due_ms| self.now_ms.min(due_ms - 1))
    }

    /// Sends to one socket of this node.
    pub fn reply(&mut self, client: &Client, message: ServerMessage) {
        self.after_commit.push(AfterCommit::Send(client.outbox.clone(), message.into()));
    }

    /// Sends to every device, on any node. One that is not connected gets the whole state later.
    pub fn send_to_player(&mut self, player: PlayerId, message: ServerMessage) {
        self.send(player, None, message);
    }

    pub fn send_to_device(&mut self, player: PlayerId, device: DeviceId, message: ServerMessage) {
        self.send(player, Some(device), message);
    }

    fn send(&mut self, player: PlayerId, device: Option<DeviceId>, message: ServerMessage) {
        let message = if self.cluster.others.is_empty() {
            Message::from(message)
        } else {
            let text = message.to_json();
            self.outgoing.push(Outgoing::Send { player, device, text: text.clone() });
            Message::from(text)
        };
        for client in self.clients.of(player) {
            if device.is_none_or(|device| device == client.device) {
                self.after_commit.push(AfterCommit::Send(client.outbox.clone(), message.clone()));
            }
        }
    }

    pub fn leaderboard_changed(&mut self, id: LeaderboardId) {
        self.changes.insert(Topic::Leaderboard(id).into());
    }

    pub fn count(&mut self, counter: fn(&Metrics) -> &Counter) {
        self.after_commit.push(AfterCommit::Count(counter));
    }

    pub fn refuse(&mut self, outbox: Outbox, id: Option<u32>, code: Refusal) {
        let message = ServerMessage::Refused { id, code }.into();
        self.after_commit
            .extend([AfterCommit::CountRefusal(code), AfterCommit::Send(outbox, message)]);
    }

    /// Closes a socket of this node with a refusal.
    pub fn close_with(&mut self, outbox: Outbox, code: Refusal) {
        self.refuse(outbox.clone(), None, code);
        self.after_commit.push(AfterCommit::Close(outbox));
    }

    /// Closes the device's socket with a refusal, on any node.
    pub async fn close_device(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        code: Refusal,
    ) -> sqlx::Result<()> {
        if let Some(outbox) = self.clients.remove(player, device) {
            self.close_with(outbox, code);
        }
        let Some(account) = self.db.account(player).await? else { return Ok(()) };
        for &socket in account.sockets.iter().filter(|socket| socket.device == device) {
            self.outgoing.push(Outgoing::Close { player, socket, code });
        }
        Ok(())
    }
}
