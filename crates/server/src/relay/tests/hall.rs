//! Real sessions, real relays and a real database, joined in virtual time.

use futures_util::FutureExt;
use mikla_core::online::{
    Command, DeviceId, Happening, Intent, MatchView, Move, Output, Report, Session, State, Token,
    wire::{ClientMessage, ServerMessage},
};
use mikla_load::Postgres;
use tempfile::TempDir;
use tokio::sync::oneshot;

use crate::{
    outbox::{self, Delivery},
    relay::*,
    store::PlayerId,
};

/// 2026-12-25 at noon UTC, the day of Numble 359.
const EPOCH_MS: u64 = 1_798_200_000_000;

#[derive(Clone, Copy)]
pub enum Engine {
    Sqlite,
    Postgres,
}

struct Node {
    relay: Relay,
    db: Db,
    jobs: Vec<Job>,
    is_frozen: bool,
}

struct Guest {
    /// Where the next socket goes.
    node: usize,
    player: PlayerId,
    device: DeviceId,
    token: Token,
    session: Session,
    socket: Option<Socket>,
    reachable: bool,
    heard: Vec<Happening>,
}

struct Socket {
    id: u32,
    node: usize,
    outbox: Outbox,
    delivery: Delivery,
}

/// Guests and nodes are known by their number, from 0.
pub struct Hall {
    pub now_ms: u64,
    pub store: Store,
    nodes: Vec<Node>,
    guests: Vec<Guest>,
    _database: (TempDir, Option<Postgres>),
}

impl Hall {
    pub async fn with_guests(engine: Engine, count: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = matches!(engine, Engine::Postgres).then(Postgres::start);
        let (url, node_count) = match &postgres {
            Some(postgres) => (postgres.url(), 2),
            None => (format!("sqlite://{}", folder.path().join("mikla.db").display()), 1),
        };
        let (store, mut nodes) = (Store::open(&url).await.unwrap(), Vec::new());
        for _ in 0..node_count {
            let relay = Relay::new(broadcast::channel(1).0, Metrics::default());
            let db = store.writer().await.unwrap();
            nodes.push(Node { relay, db, jobs: Vec::new(), is_frozen: false });
        }
        let guests = Vec::new();
        let mut hall = Self { now_ms: 0, store, nodes, guests, _database: (folder, postgres) };
        for guest in 0..count {
            let token = crate::entropy::token();
            let job = Job::Register { token: token.clone(), done: oneshot::channel().0 };
            hall.nodes[0].jobs.push(job);
            hall.settle().await;
            let found = hall.store.reader().await.unwrap().identify(&token).await.unwrap().unwrap();
            hall.guests.push(Guest {
                node: guest % node_count,
                player: found.player,
                device: found.device,
                token,
                session: Session::default(),
                socket: None,
                reachable: true,
                heard: Vec::new(),
            });
            hall.reopen(guest).await;
        }
        hall
    }

    /// Starts a ranked match between guests 0 and 1, and returns them in the order of their turns.
    pub async fn start_match(&mut self) -> [usize; 2] {
        for intent in [Intent::Queue, Intent::Play(Move::Ready)] {
            self.intend(0, intent.clone()).await;
            self.intend(1, intent).await;
        }
        if self.game(0).is_your_turn() { [0, 1] } else { [1, 0] }
    }

    pub fn state(&self, guest: usize) -> &State {
        self.guests[guest].session.state()
    }

    pub fn game(&self, guest: usize) -> &MatchView {
        self.state(guest).game.as_ref().unwrap()
    }

    pub fn player(&self, guest: usize) -> PlayerId {
        self.guests[guest].player
    }

    pub fn device(&self, guest: usize) -> DeviceId {
        self.guests[guest].device
    }

    pub fn take_heard(&mut self, guest: usize) -> Vec<Happening> {
        std::mem::take(&mut self.guests[guest].heard)
    }

    pub async fn intend(&mut self, guest: usize, intent: Intent) {
        self.send(guest, intent);
        self.settle().await;
    }

    /// Leaves the request on its way to the relay.
    pub fn send(&mut self, guest: usize, intent: Intent) {
        self.drive(guest, |session, now_ms| session.intend(intent, now_ms));
    }

    /// Closes the guest's app, and opens it with nothing but the token.
    pub async fn reopen(&mut self, guest: usize) {
        self.send(guest, Intent::Disconnect);
        self.guests[guest].session = Session::default();
        let token = Some(self.guests[guest].token.clone());
        self.intend(guest, Intent::Connect { address: "localhost".parse().unwrap(), token }).await;
    }

    pub async fn set_reachable(&mut self, guest: usize, reachable: bool) {
        self.guests[guest].reachable = reachable;
        match self.guests[guest].socket {
            Some(Socket { id, .. }) if !reachable => self.report(guest, Report::Lost { id }),
            _ => self.send(guest, Intent::Retry),
        }
        self.settle().await;
    }

    pub async fn delete(&mut self, guest: usize) {
        let job = Job::Delete { player: self.player(guest), done: oneshot::channel().0 };
        self.nodes[0].jobs.push(job);
        self.settle().await;
    }

    /// A frozen node that is never thawed is a dead one.
    pub fn set_frozen(&mut self, node: usize, is_frozen: bool) {
        self.nodes[node].is_frozen = is_frozen;
    }

    /// The guest loses the socket, and opens the next at this node.
    pub async fn move_to(&mut self, guest: usize, node: usize) {
        self.guests[guest].node = node;
        self.set_reachable(guest, false).await;
        self.set_reachable(guest, true).await;
    }

    pub async fn pass_seconds(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now_ms += 1_000;
            (0..self.guests.len()).for_each(|guest| self.drive(guest, Session::tick));
            self.settle().await;
        }
    }

    /// Has each relay do its jobs and then read its mail, and leaves the answers on their way.
    pub async fn work(&mut self) {
        for _ in 0..self.nodes.len() {
            for node in self.nodes.iter_mut().filter(|node| !node.is_frozen) {
                node.db.begin().await.unwrap();
                let jobs = std::mem::take(&mut node.jobs);
                node.relay.work(&mut node.db, jobs, EPOCH_MS + self.now_ms).await.unwrap();
            }
        }
    }

    pub async fn settle(&mut self) {
        loop {
            self.work().await;
            self.follow_tokens().await;
            (0..self.guests.len()).for_each(|guest| self.deliver(guest));
            if self.nodes.iter().all(|node| node.is_frozen || node.jobs.is_empty()) {
                return;
            }
        }
    }

    /// A linked device greets as its new player.
    async fn follow_tokens(&mut self) {
        let mut db = self.store.reader().await.unwrap();
        for guest in &mut self.guests {
            let found = db.identify(&guest.token).await.unwrap();
            guest.player = found.map_or(guest.player, |found| found.player);
        }
    }

    fn deliver(&mut self, guest: usize) {
        while let Some(Socket { id, delivery, .. }) = &mut self.guests[guest].socket
            && let Some(texts) = tokio::task::unconstrained(delivery.next()).now_or_never()
        {
            let id = *id;
            let Some(texts) = texts else { return self.report(guest, Report::Lost { id }) };
            texts.into_iter().for_each(|text| self.report(guest, Report::Received { id, text }));
        }
    }

    fn report(&mut self, guest: usize, report: Report) {
        self.drive(guest, |session, now_ms| session.report(report, now_ms));
    }

    fn drive(&mut self, guest: usize, input: impl FnOnce(&mut Session, u64) -> Output) {
        let output = input(&mut self.guests[guest].session, self.now_ms);
        self.guests[guest].heard.extend(output.happenings);
        output.commands.into_iter().for_each(|command| self.carry_out(guest, command));
    }

    fn carry_out(&mut self, guest: usize, command: Command) {
        let Guest { node, player, device, reachable, ref mut socket, .. } = self.guests[guest];
        match command {
            Command::Open { id, .. } if reachable => {
                let (outbox, delivery) = outbox::new();
                *socket = Some(Socket { id, node, outbox, delivery });
                self.report(guest, Report::Opened { id });
            }
            Command::Open { id, .. } | Command::Request { id, .. } => {
                self.report(guest, Report::Lost { id });
            }
            Command::Close { .. } => {
                if let Some(Socket { node, outbox, .. }) = socket.take() {
                    self.nodes[node].jobs.push(Job::Depart { player, outbox });
                }
            }
            Command::Send { text, .. } => {
                let socket = socket.as_ref().unwrap();
                let (node, outbox) = (&mut self.nodes[socket.node], socket.outbox.clone());
                match ClientMessage::parse(&text).unwrap() {
                    ClientMessage::Hello { .. } => {
                        node.jobs.push(Job::Arrive { player, device, outbox })
                    }
                    ClientMessage::Ask { id, request } => {
                        let read_at = Instant::now();
                        node.jobs.push(Job::Ask { player, outbox, id, request, read_at });
                    }
                    _ if node.is_frozen => {}
                    _ => outbox.send(&ServerMessage::Pong),
                }
            }
        }
    }
}
