//! Real sessions, real relays and a real database, joined in virtual time.

use futures_util::FutureExt;
use mikla_core::{
    lingo::{Length, Word, WordLanguage},
    numble::PuzzleNumber,
    online::{
        Command, DeviceId, Ending, MatchView, Move, Output, Refusal, Removal, Report, Session,
        SessionEvent, State, Token, Verdict,
        together::{Feed, JoinCode, PartyId},
        wire::{ClientMessage, Request, ServerMessage},
    },
};
use mikla_load::Postgres;
use sqlx::{AssertSqlSafe, Connection, Row, SqliteConnection};
use tempfile::TempDir;
use tokio::{sync::mpsc, time::Instant};

use crate::{
    feeds::{self, Broadcaster, Feeds, Following},
    limits::COUNTED,
    metrics::Metrics,
    outbox::{self, Outbox, OutboxReceiver},
    push::{Delivery, Outcome, Pushes},
    relay::{
        jobs::{Job, Newcomer},
        writer::{Policy, Relay},
    },
    store::{Db, PlayerId, Store},
};

/// 2026-12-25 at noon UTC, the day of Numble 359.
pub const EPOCH_MS: u64 = 1_798_200_000_000;

pub const WORDS: WordLanguage = WordLanguage::LATVIAN;
pub const QUEUE: Request = Request::Queue(WORDS);

pub const DAY_MS: u64 = 86_400_000;
pub const NO_LIMITS: Policy = Policy { quota_bytes: 1 << 60, expire_after_ms: None };

#[derive(Clone, Copy)]
pub enum Engine {
    Sqlite,
    Postgres,
}

struct Node {
    relay: Relay,
    db: Db,
    feeds: Feeds,
    broadcasters: [Broadcaster; 4],
    jobs: Vec<Job>,
    deliveries: mpsc::Receiver<Delivery>,
    is_frozen: bool,
}

/// One device's session.
struct User {
    /// Where the next socket goes.
    node: usize,
    player: PlayerId,
    device: DeviceId,
    token: Token,
    session: Session,
    socket: Option<Socket>,
    reachable: bool,
    events: Vec<SessionEvent>,
    received_bytes: usize,
    /// Its day and its screen's feeds, once it follows any.
    follows: Option<(PuzzleNumber, Vec<Feed>)>,
}

struct Socket {
    id: u32,
    node: usize,
    outbox: Outbox,
    outgoing: OutboxReceiver,
    following: Following,
}

/// Users and nodes are known by their number, from 0.
pub struct Simulation {
    pub now_ms: u64,
    /// How far the database's clock is ahead.
    pub skew_ms: i64,
    pub store: Store,
    nodes: Vec<Node>,
    users: Vec<User>,
    metrics: Metrics,
    url: String,
    postgres: Option<Postgres>,
    folder: TempDir,
}

impl Simulation {
    pub async fn with_users(engine: Engine, count: usize) -> Self {
        Self::with_policy(engine, count, NO_LIMITS).await
    }

    pub async fn with_policy(engine: Engine, count: usize, policy: Policy) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let postgres = matches!(engine, Engine::Postgres).then(Postgres::start);
        let (url, node_count) = match &postgres {
            Some(postgres) => (postgres.url(), 2),
            None => (format!("sqlite://{}", folder.path().join("mikla.db").display()), 1),
        };
        let (store, mut nodes) = (Store::open(&url).await.unwrap(), Vec::new());
        let metrics = Metrics::new(store.unreadable_rows());
        for _ in 0..node_count {
            let (feeds, broadcasters) = feeds::channel(&metrics);
            let mut relay = Relay::new(policy, feeds.clone(), metrics.clone());
            // No sender runs, so nothing goes there.
            let (pushes, deliveries) = Pushes::new("key".into(), "push.invalid".parse().unwrap());
            relay.send_pushes(pushes);
            let db = store.writer().await.unwrap();
            nodes.push(Node {
                relay,
                db,
                feeds,
                broadcasters,
                jobs: Vec::new(),
                deliveries,
                is_frozen: false,
            });
        }
        let users = Vec::new();
        let mut sim =
            Self { now_ms: 0, skew_ms: 0, store, nodes, users, metrics, url, postgres, folder };
        for user in 0..count {
            let token = sim.register().await.unwrap();
            let status = sim.store.reader().await.unwrap().identify(&token).await.unwrap();
            let found = status.unwrap();
            sim.users.push(User {
                node: user % node_count,
                player: found.player,
                device: found.device,
                token,
                session: Session::default(),
                socket: None,
                reachable: true,
                events: Vec::new(),
                received_bytes: 0,
                follows: None,
            });
            sim.reopen(user).await;
        }
        sim
    }

    pub async fn register(&mut self) -> Result<Token, Refusal> {
        let (token, (done, mut committed)) = (crate::random::token(), mpsc::channel(1));
        let newcomer = Newcomer { token: token.clone(), name: None, secret: None };
        self.nodes[0].jobs.push(Job::Register { newcomer, done });
        self.run_until_idle().await;
        committed.try_recv().unwrap().map(|()| token)
    }

    /// Why the user's token is gone, if it is.
    pub async fn removal(&self, user: usize) -> Option<Removal> {
        let status = self.store.reader().await.unwrap().identify(&self.users[user].token).await;
        status.unwrap().err().map(|why| why.removed.expect("a tombstone"))
    }

    /// As an operator would run it. Gives the first column as text, a line for each row.
    pub async fn sql(&self, sql: &str) -> String {
        if let Some(postgres) = &self.postgres {
            return postgres.sql(sql);
        }
        let mut connection = SqliteConnection::connect(&self.url).await.unwrap();
        let rows = sqlx::raw_sql(AssertSqlSafe(sql)).fetch_all(&mut connection).await.unwrap();
        Vec::from_iter(rows.iter().map(|row| row.get_unchecked::<String, _>(0))).join("\n")
    }

    /// Of all nodes together. A counter with a label is 0 until it has counted.
    pub fn metric(&self, name: &str) -> u64 {
        let text = self.metrics.clone().into_text().unwrap();
        let value = text.lines().find_map(|line| line.strip_prefix(&format!("mikla_{name} ")));
        value.map_or(0, |value| value.parse().unwrap())
    }

    /// Starts a ranked match between users 0 and 1, and returns them in the order of their turns.
    pub async fn start_match(&mut self) -> [usize; 2] {
        self.start_match_of([0, 1]).await
    }

    pub async fn start_match_of(&mut self, [a, b]: [usize; 2]) -> [usize; 2] {
        for user in [a, b] {
            self.request(user, QUEUE).await;
        }
        for user in [a, b] {
            self.play(user, Move::Ready).await;
        }
        if self.game(a).is_your_turn() { [a, b] } else { [b, a] }
    }

    pub fn state(&self, user: usize) -> &State {
        self.users[user].session.state()
    }

    pub fn game(&self, user: usize) -> &MatchView {
        self.state(user).game.as_ref().unwrap()
    }

    pub fn player(&self, user: usize) -> PlayerId {
        self.users[user].player
    }

    pub fn device(&self, user: usize) -> DeviceId {
        self.users[user].device
    }

    pub fn take_events(&mut self, user: usize) -> Vec<SessionEvent> {
        std::mem::take(&mut self.users[user].events)
    }

    pub fn take_received_bytes(&mut self, user: usize) -> usize {
        std::mem::take(&mut self.users[user].received_bytes)
    }

    /// The size of SQLite's write-ahead log.
    pub fn log_bytes(&self) -> u64 {
        self.folder.path().join("mikla.db-wal").metadata().unwrap().len()
    }

    pub async fn request(&mut self, user: usize, request: Request) {
        self.send(user, request);
        self.run_until_idle().await;
    }

    pub async fn play(&mut self, user: usize, action: Move) {
        self.request(user, self.state(user).play(action)).await;
    }

    /// Leaves the request on its way to the relay.
    pub fn send(&mut self, user: usize, request: Request) {
        self.drive(user, |session, _| session.request(request));
    }

    pub async fn follow(&mut self, user: usize, today: PuzzleNumber, feeds: &[Feed]) {
        self.users[user].follows = Some((today, feeds.into()));
        self.drive(user, Session::tick);
        self.run_until_idle().await;
    }

    /// Another socket of the user's, on the first node, that follows only this.
    pub fn follow_beside(&self, user: usize, feed: Feed) -> (Following, OutboxReceiver) {
        let (outbox, outgoing) = outbox::new();
        let mut following = self.nodes[0].feeds.following(self.player(user), &outbox);
        following.set(vec![feed]).unwrap();
        (following, outgoing)
    }

    /// What such a socket is sent.
    pub async fn sent_for(&mut self, user: usize, feed: Feed) -> String {
        let (_following, mut outgoing) = self.follow_beside(user, feed);
        self.serve_feeds().await;
        tokio::task::unconstrained(outgoing.next())
            .now_or_never()
            .flatten()
            .unwrap_or_default()
            .concat()
    }

    pub async fn disconnect(&mut self, user: usize) {
        self.drive(user, |session, _| session.disconnect());
        self.run_until_idle().await;
    }

    /// Closes the user's app, and opens it with nothing but the token.
    pub async fn reopen(&mut self, user: usize) {
        self.drive(user, |session, _| session.disconnect());
        self.users[user].session = Session::default();
        let token = Some(self.users[user].token.clone());
        let address = "localhost".parse().unwrap();
        self.drive(user, |session, now_ms| session.connect(address, token, now_ms));
        self.run_until_idle().await;
    }

    pub async fn set_reachable(&mut self, user: usize, reachable: bool) {
        self.users[user].reachable = reachable;
        match self.users[user].socket {
            Some(Socket { id, .. }) if !reachable => self.report(user, Report::Lost { id }),
            _ => self.drive(user, Session::retry),
        }
        self.run_until_idle().await;
    }

    pub async fn delete(&mut self, user: usize) {
        let job = Job::Delete { player: self.player(user), done: mpsc::channel(1).0 };
        self.nodes[0].jobs.push(job);
        self.run_until_idle().await;
    }

    /// What all nodes have claimed since the last call.
    pub fn take_deliveries(&mut self) -> Vec<Delivery> {
        let of = |node: &mut Node| {
            Vec::from_iter(std::iter::from_fn(|| node.deliveries.try_recv().ok()))
        };
        self.nodes.iter_mut().flat_map(of).collect()
    }

    pub async fn answer_push(&mut self, Delivery { push, to, .. }: Delivery, outcome: Outcome) {
        self.nodes[0].jobs.push(Job::Pushed { push, url: to.url, outcome });
        self.work().await;
    }

    /// A frozen node that is never thawed is a dead one.
    pub fn set_frozen(&mut self, node: usize, is_frozen: bool) {
        self.nodes[node].is_frozen = is_frozen;
    }

    /// The user loses the socket, and opens the next at this node.
    pub async fn move_to(&mut self, user: usize, node: usize) {
        self.users[user].node = node;
        self.set_reachable(user, false).await;
        self.set_reachable(user, true).await;
    }

    pub async fn pass_seconds(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now_ms += 1_000;
            (0..self.users.len()).for_each(|user| self.drive(user, Session::tick));
            self.run_until_idle().await;
        }
    }

    /// Has each relay do its jobs and then deliver what was forwarded to it, and leaves the answers on their way.
    pub async fn work(&mut self) {
        let unix_ms = self.unix_ms();
        for _ in 0..self.nodes.len() {
            for node in self.nodes.iter_mut().filter(|node| !node.is_frozen) {
                let jobs = std::mem::take(&mut node.jobs);
                // Unboxed, it would be on the stack once for each step of a test.
                Box::pin(node.relay.commit(&mut node.db, &jobs, |_| unix_ms)).await.unwrap();
            }
        }
    }

    pub async fn run_until_idle(&mut self) {
        loop {
            self.work().await;
            self.follow_tokens().await;
            (0..self.users.len()).for_each(|user| self.deliver(user));
            // One feed leads to others.
            for _ in 0..2 {
                self.serve_feeds().await;
                (0..self.users.len()).for_each(|user| self.deliver(user));
            }
            if self.nodes.iter().all(|node| node.is_frozen || node.jobs.is_empty()) {
                return;
            }
        }
    }

    pub fn unix_ms(&self) -> u64 {
        (EPOCH_MS + self.now_ms).saturating_add_signed(self.skew_ms)
    }

    async fn serve_feeds(&mut self) {
        let (clock, _) = self.store.reader().await.unwrap().clock().await.unwrap();
        let now_ms = clock.read(self.unix_ms());
        for node in self.nodes.iter_mut().filter(|node| !node.is_frozen) {
            for broadcaster in &mut node.broadcasters {
                while Box::pin(broadcaster.serve_some(&self.store, now_ms)).await.unwrap() {}
            }
        }
    }

    /// A linked device greets as its new player.
    async fn follow_tokens(&mut self) {
        let mut db = self.store.reader().await.unwrap();
        for user in &mut self.users {
            if let Ok(found) = db.identify(&user.token).await.unwrap() {
                user.player = found.player;
            }
        }
    }

    fn deliver(&mut self, user: usize) {
        while let Some(Socket { id, outgoing, .. }) = &mut self.users[user].socket
            && let Some(texts) = tokio::task::unconstrained(outgoing.next()).now_or_never()
        {
            let id = *id;
            let Some(texts) = texts else { return self.report(user, Report::Lost { id }) };
            self.users[user].received_bytes += texts.iter().map(String::len).sum::<usize>();
            texts.into_iter().for_each(|text| self.report(user, Report::Received { id, text }));
        }
    }

    fn report(&mut self, user: usize, report: Report) {
        self.drive(user, |session, now_ms| session.report(report, now_ms));
    }

    fn drive(&mut self, user: usize, input: impl FnOnce(&mut Session, u64) -> Output) {
        let output = input(&mut self.users[user].session, self.now_ms);
        self.users[user].events.extend(output.events);
        output.commands.into_iter().for_each(|command| self.execute(user, command));
        if let User { follows: Some((today, feeds)), session, .. } = &mut self.users[user] {
            let output = session.follow(session.state().together.feeds(Some(*today), feeds));
            output.commands.into_iter().for_each(|command| self.execute(user, command));
        }
    }

    fn execute(&mut self, user: usize, command: Command) {
        let User { node, player, device, reachable, ref mut socket, .. } = self.users[user];
        match command {
            Command::Open { id, .. } if reachable => {
                let (outbox, outgoing) = outbox::new();
                let following = self.nodes[node].feeds.following(player, &outbox);
                *socket = Some(Socket { id, node, outbox, outgoing, following });
                self.report(user, Report::Opened { id });
            }
            Command::Open { id, .. } | Command::Request { id, .. } => {
                self.report(user, Report::Lost { id });
            }
            Command::Close { .. } => {
                if let Some(Socket { node, outbox, .. }) = socket.take() {
                    self.nodes[node].jobs.push(Job::Disconnect { player, outbox });
                }
            }
            Command::Send { text, .. } => {
                let socket = socket.as_mut().unwrap();
                let (node, outbox) = (&mut self.nodes[socket.node], socket.outbox.clone());
                match ClientMessage::parse(&text).unwrap() {
                    ClientMessage::Hello { .. } => {
                        node.jobs.push(Job::Connect { player, device, outbox })
                    }
                    ClientMessage::Ask { id, request } => {
                        let (counted, read_at) = (Some(COUNTED), Instant::now());
                        node.jobs.push(Job::Ask { player, outbox, id, request, counted, read_at });
                    }
                    ClientMessage::Follow(feeds) => socket.following.set(feeds).unwrap(),
                    _ if node.is_frozen => {}
                    _ => outbox.send(ServerMessage::Pong.to_json()),
                }
            }
        }
    }
}

pub fn start_run(length: Length) -> Request {
    Request::StartRun { length, language: WORDS }
}

pub fn invite(language: WordLanguage) -> Request {
    Request::Invite { id: PartyId(crate::random::seed()), language, waits: true, nickname: None }
}

pub fn join(code: JoinCode) -> Request {
    Request::Join { code, nickname: None, today: None }
}

pub fn wrong_word(length: Length) -> Word {
    "x".repeat(length.letters()).parse().unwrap()
}

pub fn miss(sim: &Simulation, user: usize) -> Request {
    sim.state(user).play(Move::Guess(wrong_word(sim.game(user).round.as_ref().unwrap().length)))
}

pub fn result(sim: &Simulation, user: usize) -> Option<(Verdict, Ending, i32)> {
    let (summary, player) = (sim.game(user).summary()?, sim.state(user).player.as_ref()?);
    Some((summary.verdict, summary.ending, player.profile(WORDS).rating))
}
