//! One address, the operator behind it, and the network in front.

use std::{collections::BTreeSet, mem::take, path::PathBuf};

use futures_util::FutureExt;
use mikla_core::online::{
    Command, LeaderboardId, Method, Refusal, Report, Standings, Token,
    wire::{ClientMessage, Problem, Registration, ServerMessage},
};
use serde_json::json;
use tempfile::TempDir;
use tokio::{sync::mpsc, time::Instant};

use super::{super::simulation::NO_LIMITS, DEVICES, device::Device};
use crate::{
    backup_database,
    feeds::{self, Broadcaster, Feeds, Following},
    limits::COUNTED,
    metrics::Metrics,
    outbox::{self, Outbox, OutboxReceiver},
    relay::{
        jobs::{Job, Newcomer},
        writer::Relay,
    },
    restore_database,
    store::{Db, PlayerId, Store},
};

pub struct Host {
    folder: TempDir,
    backups: Vec<PathBuf>,
    node: Option<Node>,
    sockets: [Option<Socket>; DEVICES],
    /// The tokens of which some database has said that they were removed on purpose.
    pub removed: BTreeSet<String>,
}

struct Node {
    store: Store,
    relay: Relay,
    feeds: Feeds,
    broadcasters: [Broadcaster; 4],
    db: Db,
    jobs: Vec<Job>,
}

struct Socket {
    id: u32,
    player: Option<PlayerId>,
    outbox: Outbox,
    outgoing: OutboxReceiver,
    following: Option<Following>,
}

impl Host {
    pub async fn new() -> Self {
        let (folder, (backups, node, sockets, removed)) =
            (TempDir::new().unwrap(), Default::default());
        let mut host = Self { folder, backups, node, sockets, removed };
        host.use_wrong_folder(false).await;
        host
    }

    fn url(&self, name: &str) -> String {
        format!("sqlite://{}", self.folder.path().join(name).display())
    }

    async fn stop(&mut self) {
        self.sockets.iter().flatten().for_each(|socket| socket.outbox.close());
        if let Some(Node { store, db, .. }) = self.node.take() {
            drop(db);
            store.close().await;
        }
    }

    pub async fn use_wrong_folder(&mut self, is_wrong: bool) {
        self.stop().await;
        let url = self.url(if is_wrong { "wrong.db" } else { "mikla.db" });
        let store = Store::open(&url).await.unwrap();
        let metrics = Metrics::new(store.unreadable_rows());
        let (feeds, broadcasters) = feeds::channel(&metrics);
        let relay = Relay::new(NO_LIMITS, feeds.clone(), metrics);
        self.node = Some(Node {
            db: store.writer().await.unwrap(),
            store,
            relay,
            feeds,
            broadcasters,
            jobs: Vec::new(),
        });
    }

    pub async fn back_up(&mut self) {
        let file = self.folder.path().join(format!("backup-{}", self.backups.len()));
        backup_database(&self.url("mikla.db"), &file).await.unwrap();
        self.backups.push(file);
    }

    pub fn backups(&self) -> usize {
        self.backups.len()
    }

    pub async fn restore(&mut self, backup: usize) {
        self.stop().await;
        restore_database(&self.backups[backup], &self.url("mikla.db"), true, None).await.unwrap();
        self.use_wrong_folder(false).await;
    }

    async fn reader(&self) -> Db {
        self.node.as_ref().unwrap().store.reader().await.unwrap()
    }

    pub async fn player_of(&self, tokens: &[String]) -> Option<PlayerId> {
        for token in tokens {
            if let Ok(found) = self.reader().await.identify(&Token(token.clone())).await.unwrap() {
                return Some(found.player);
            }
        }
        None
    }

    pub async fn record_ids(&self, player: PlayerId) -> BTreeSet<String> {
        let page = self.reader().await.records_after(player, 0).await.unwrap();
        page.records.iter().map(|record| record.id.to_string()).collect()
    }

    pub async fn standings(&self, id: LeaderboardId, player: PlayerId) -> Standings {
        self.reader().await.leaderboard(id, Some(player)).await.unwrap().standings
    }

    /// Carries messages both ways until there are no more.
    pub async fn serve(&mut self, devices: &mut [Device], now_ms: u64) {
        loop {
            for (n, device) in devices.iter_mut().enumerate() {
                for command in take(&mut device.network) {
                    self.carry_out(n, device, command, now_ms).await;
                }
            }
            self.commit(now_ms).await;
            for (n, device) in devices.iter_mut().enumerate() {
                self.deliver(n, device, now_ms);
            }
            if devices.iter().all(|device| device.network.is_empty()) {
                return;
            }
        }
    }

    fn submit(&mut self, job: Job) {
        self.node.as_mut().unwrap().jobs.push(job);
    }

    async fn commit(&mut self, now_ms: u64) {
        let Node { relay, db, jobs, broadcasters, store, .. } = self.node.as_mut().unwrap();
        if !jobs.is_empty() {
            relay.commit(db, &take(jobs), |_| now_ms).await.unwrap();
        }
        for broadcaster in broadcasters {
            while broadcaster.serve_some(store, now_ms).await.unwrap() {}
        }
    }

    fn close(&mut self, n: usize) {
        if let Some(Socket { player: Some(player), outbox, .. }) = self.sockets[n].take() {
            self.submit(Job::Disconnect { player, outbox });
        }
    }

    fn deliver(&mut self, n: usize, device: &mut Device, now_ms: u64) {
        while let Some(Socket { id, outgoing, .. }) = &mut self.sockets[n] {
            let (id, next) = (*id, tokio::task::unconstrained(outgoing.next()).now_or_never());
            match next {
                None if device.is_reachable => return,
                Some(Some(texts))
                    if device.is_reachable && !take(&mut device.loses_next_answer) =>
                {
                    texts
                        .into_iter()
                        .for_each(|text| device.report(Report::Received { id, text }, now_ms));
                }
                _ => {
                    self.close(n);
                    device.report(Report::Lost { id }, now_ms);
                }
            }
        }
    }

    async fn carry_out(&mut self, n: usize, device: &mut Device, command: Command, now_ms: u64) {
        match command {
            Command::Open { id, .. } | Command::Request { id, .. } if !device.is_reachable => {
                device.report(Report::Lost { id }, now_ms);
            }
            Command::Request { id, method, token, .. } => {
                let (status, body) = self.request(method, token, now_ms).await;
                if take(&mut device.loses_next_answer) {
                    return device.report(Report::Lost { id }, now_ms);
                }
                if let Ok(Registration { token }) = serde_json::from_str(&body) {
                    device.registered_unasked |= !take(&mut device.may_register);
                    device.issued.push(token);
                }
                device.report(Report::Answered { id, status, body }, now_ms);
            }
            Command::Open { id, .. } => {
                let (outbox, outgoing) = outbox::new();
                self.sockets[n] =
                    Some(Socket { id, player: None, outbox, outgoing, following: None });
                device.report(Report::Opened { id }, now_ms);
            }
            Command::Close { .. } => self.close(n),
            Command::Send { text, .. } => self.receive(n, &text).await,
        }
    }

    async fn request(
        &mut self,
        method: Method,
        token: Option<Token>,
        now_ms: u64,
    ) -> (u16, String) {
        let ((done, mut outcome), secret) =
            (mpsc::channel(1), token.as_ref().and_then(|it| Some((it.0.parse().ok()?, COUNTED))));
        let token = token.filter(|_| method == Method::Delete).unwrap_or_else(crate::random::token);
        let refusal =
            |code, token| json!(Problem { code, message: String::new(), token }).to_string();
        let found = self.reader().await.identify(&token).await.unwrap();
        let (job, answer) = match (method, found) {
            (Method::Post, _) => {
                let body = json!(Registration { token: token.clone() }).to_string();
                (
                    Job::Register { newcomer: Newcomer { token, name: None, secret }, done },
                    (201, body),
                )
            }
            (_, Ok(found)) => {
                self.removed.insert(token.0);
                (Job::Delete { player: found.player, done }, (204, String::new()))
            }
            (_, Err(why)) => {
                self.removed.extend(why.removed.map(|_| token.0));
                return (401, refusal(Refusal::UnknownToken, Some(why)));
            }
        };
        self.submit(job);
        self.commit(now_ms).await;
        outcome.try_recv().unwrap().map_or_else(|code| (400, refusal(code, None)), |()| answer)
    }

    async fn receive(&mut self, n: usize, text: &str) {
        let Some(Socket { player, outbox, .. }) = &self.sockets[n] else { return };
        let (player, outbox) = (*player, outbox.clone());
        match (ClientMessage::parse(text).unwrap(), player) {
            (ClientMessage::Hello { token, .. }, _) => {
                match self.reader().await.identify(&token).await.unwrap() {
                    Ok(found) => {
                        self.sockets[n].as_mut().unwrap().player = Some(found.player);
                        self.submit(Job::Connect {
                            player: found.player,
                            device: found.device,
                            outbox,
                        });
                    }
                    Err(why) => {
                        self.removed.extend(why.removed.map(|_| token.0));
                        outbox.send(ServerMessage::UnknownToken(why).to_json());
                    }
                }
            }
            (ClientMessage::Ask { id, request }, Some(player)) => {
                let (counted, read_at) = (Some(COUNTED), Instant::now());
                self.submit(Job::Ask { player, outbox, id, request, counted, read_at });
            }
            (ClientMessage::Follow(followed), Some(player)) => {
                let (feeds, socket) =
                    (&self.node.as_ref().unwrap().feeds, self.sockets[n].as_mut().unwrap());
                socket
                    .following
                    .get_or_insert_with(|| feeds.following(player, &outbox))
                    .set(followed)
                    .unwrap();
            }
            _ => outbox.send(ServerMessage::Pong.to_json()),
        }
    }
}
