//! One transaction's worth of jobs, and the news that waits for its commit.

use std::collections::BTreeMap;

use mikla_core::numble::Outcome;
use mikla_core::online::{
    Board, DeviceId, Move, Refusal,
    referee::Solo,
    wire::{Request, ServerMessage},
};
use prometheus_client::metrics::counter::Counter;
use tokio::{sync::oneshot, time::Instant};

use super::{Job, Relay, lease::Cluster, mail::Outgoing, peers::Peer};
use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{Db, PlayerId},
};

pub struct Batch<'a> {
    pub db: &'a mut Db,
    pub relay: &'a mut Relay,
    pub cluster: Cluster,
    pub now_ms: u64,
    pub news: Vec<News>,
    pub outgoing: Outgoing,
    pub queue_grew: bool,
}

pub enum News {
    Message(Outbox, String),
    HangUp(Outbox),
    Done(oneshot::Sender<()>),
    BoardChanged(Board),
    Count(fn(&Metrics) -> &Counter),
    FinishedDaily(Outcome),
    Guessed { read_at: Instant },
}

/// A refusal answers one request, and comes before that request has written anything. A fault
/// in the store fails the whole batch.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub enum Failure {
    Refused(#[from] Refusal),
    Store(#[from] sqlx::Error),
}

pub type Answer = Result<(), Failure>;

impl<'a> Batch<'a> {
    pub fn new(db: &'a mut Db, relay: &'a mut Relay, cluster: Cluster, now_ms: u64) -> Self {
        let (news, outgoing) = Default::default();
        Self { db, relay, cluster, now_ms, news, outgoing, queue_grew: false }
    }

    pub async fn take_all(&mut self, mut jobs: Vec<Job>) -> sqlx::Result<()> {
        // Arrivals go first, so that the runs which are read for them here are still current.
        jobs.sort_by_key(|job| job.arrival().is_none());
        let (mut players, mut accounts, mut arriving) = (Vec::new(), Vec::new(), Vec::new());
        for job in &jobs {
            match *job {
                Job::Ask { player, request: Request::Play { ref action, .. }, .. } => {
                    players.push(player);
                    // Few guesses end a match, and only an end or a start needs the accounts.
                    if matches!(action, Move::Resign | Move::Rematch) {
                        accounts.push(player);
                    }
                }
                Job::Ask { player, .. }
                | Job::Arrive { player, .. }
                | Job::Depart { player, .. }
                | Job::Delete { player, .. } => {
                    players.push(player);
                    accounts.push(player);
                }
                Job::Register { .. } | Job::Check { .. } | Job::Stop => {}
            }
            if let Job::Arrive { device, .. } = *job {
                arriving.push(device);
            }
        }
        self.fetch(&players, &accounts).await?;
        let runs = self.db.runs_on(&arriving).await?;
        for job in jobs {
            self.take(job, &runs).await?;
        }
        Ok(())
    }

    /// Reads ahead, in two statements, the matches of `players` and the accounts of `accounts` and
    /// their opponents. Whatever else is needed is read one by one.
    pub async fn fetch(&mut self, players: &[PlayerId], accounts: &[PlayerId]) -> sqlx::Result<()> {
        self.db.fetch_matches_of(players).await?;
        let seated = |&player| self.db.match_at_hand(player).map_or([player; 2], |t| t.players);
        self.db.fetch_accounts(&Vec::from_iter(accounts.iter().flat_map(seated))).await
    }

    async fn take(&mut self, job: Job, runs: &BTreeMap<DeviceId, Solo>) -> sqlx::Result<()> {
        match job {
            Job::Register { token, done } => {
                self.register(&token).await?;
                self.news.push(News::Done(done));
            }
            Job::Delete { player, done } => {
                self.delete(player).await?;
                self.news.push(News::Done(done));
            }
            Job::Check { done } => self.news.push(News::Done(done)),
            Job::Arrive { player, device, outbox } => {
                let run = runs.get(&device).and_then(Solo::view);
                self.arrive(Peer { player, device, outbox }, run).await?;
            }
            // A socket that was replaced or dropped speaks for nobody.
            Job::Depart { player, outbox } => {
                if let Some(peer) = self.relay.peers.behind(player, &outbox) {
                    self.depart(player, peer.device).await?;
                }
            }
            Job::Ask { player, outbox, id, request, read_at } => {
                let Some(asker) = self.relay.peers.behind(player, &outbox) else { return Ok(()) };
                let is_guess = matches!(request, Request::Play { action: Move::Guess(_), .. });
                match self.answer(&asker, id, request).await {
                    Ok(()) => {
                        self.reply(&asker, ServerMessage::Done { id });
                        self.news.extend(is_guess.then_some(News::Guessed { read_at }));
                    }
                    Err(Failure::Refused(code)) => self.refuse(outbox, Some(id), code),
                    Err(Failure::Store(error)) => return Err(error),
                }
                // The request has taken its device from this player.
                if self.relay.peers.behind(player, &asker.outbox).is_none() {
                    self.news.push(News::HangUp(asker.outbox));
                }
            }
            // The other nodes need not wait for the lease to run out.
            Job::Stop => self.db.end_lease(self.cluster.this).await?,
        }
        Ok(())
    }

    async fn answer(&mut self, asker: &Peer, id: u32, request: Request) -> Answer {
        let player = asker.player;
        match request {
            Request::Queue => self.queue(player).await,
            Request::Invite => self.invite(player).await,
            Request::Join(code) => self.join(player, &code).await,
            Request::Cancel => self.cancel(player).await,
            Request::Play { game, turn, action } => self.play(player, game, turn, action).await,
            Request::StartRun(length) => self.start_run(asker, length).await,
            Request::NextWord => self.next_word(asker).await,
            Request::GuessInRun { turn, word } => self.guess_in_run(asker, turn, word).await,
            Request::BubbleSeed(level) => self.issue_ticket(asker, id, level).await,
            Request::BubbleStart(seed) => self.start_round(asker, seed).await,
            Request::BubbleFinish { seed, taps } => self.finish_round(asker, seed, &taps).await,
            Request::Dailies(dailies) => self.take_dailies(asker, &dailies).await,
            Request::LinkCode(platform) => self.issue_code(asker, platform).await,
            Request::RecoveryKey(platform) => self.issue_key(asker, platform).await,
            Request::Link { secret, platform } => self.link(asker, &secret, platform).await,
            Request::Unlink(device) => self.unlink(player, device).await,
            Request::Sync(exchange) => self.sync(asker, id, exchange).await,
        }
    }

    pub async fn commit(mut self) -> sqlx::Result<Vec<News>> {
        self.send_mail().await?;
        self.db.commit().await.map(|()| self.news)
    }

    /// Tells one socket of this node.
    pub fn reply(&mut self, peer: &Peer, message: ServerMessage) {
        self.news.push(News::Message(peer.outbox.clone(), message.to_json()));
    }

    pub fn dismiss(&mut self, outbox: Outbox, code: Refusal) {
        self.refuse(outbox.clone(), None, code);
        self.news.push(News::HangUp(outbox));
    }

    fn refuse(&mut self, outbox: Outbox, id: Option<u32>, code: Refusal) {
        self.relay.metrics.refused(code);
        self.news.push(News::Message(outbox, ServerMessage::Refused { id, code }.to_json()));
    }
}
