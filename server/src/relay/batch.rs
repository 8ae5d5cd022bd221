//! One transaction's worth of jobs, and the news that waits for its commit.

use mikla_core::online::{
    Board, Move, Refusal,
    wire::{Request, ServerMessage},
};
use prometheus_client::metrics::counter::Counter;
use tokio::{sync::oneshot, time::Instant};

use super::{Job, Relay, peers::Peer};
use crate::{
    metrics::Metrics,
    outbox::Outbox,
    store::{NodeId, PlayerId, Tx},
};

pub struct Batch<'a> {
    pub tx: Tx,
    pub relay: &'a mut Relay,
    pub node: NodeId,
    pub now_ms: u64,
    pub news: Vec<News>,
    pub queue_grew: bool,
}

pub enum News {
    Message(Outbox, ServerMessage),
    HangUp(Outbox),
    Done(oneshot::Sender<()>),
    BoardChanged(Board),
    Count(fn(&Metrics) -> &Counter),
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
    pub fn new(tx: Tx, relay: &'a mut Relay, node: NodeId, now_ms: u64) -> Self {
        Self { tx, relay, node, now_ms, news: Vec::new(), queue_grew: false }
    }

    pub async fn take(&mut self, job: Job) -> sqlx::Result<()> {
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
                self.arrive(Peer { player, device, outbox }).await?;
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
            Job::Stop => {}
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

    pub async fn commit(self) -> sqlx::Result<Vec<News>> {
        self.tx.commit().await.map(|()| self.news)
    }

    /// Tells every device. One that is not connected gets the whole state on returning.
    pub fn tell(&mut self, player: PlayerId, message: ServerMessage) {
        for peer in self.relay.peers.of(player) {
            self.news.push(News::Message(peer.outbox.clone(), message.clone()));
        }
    }

    /// Tells one device.
    pub fn reply(&mut self, peer: &Peer, message: ServerMessage) {
        self.news.push(News::Message(peer.outbox.clone(), message));
    }

    pub fn dismiss(&mut self, outbox: Outbox, code: Refusal) {
        self.refuse(outbox.clone(), None, code);
        self.news.push(News::HangUp(outbox));
    }

    fn refuse(&mut self, outbox: Outbox, id: Option<u32>, code: Refusal) {
        self.relay.metrics.refused(code);
        self.news.push(News::Message(outbox, ServerMessage::Refused { id, code }));
    }
}
