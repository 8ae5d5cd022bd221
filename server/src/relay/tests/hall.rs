//! Real sessions, the real relay and a real database, joined in virtual time.

use futures_util::FutureExt;
use mikla_core::online::{
    Command, Happening, Intent, MatchView, Move, Output, Report, Session, State,
    wire::{ClientMessage, ServerMessage},
};
use tempfile::TempDir;

use crate::{
    outbox::{self, Delivery},
    relay::*,
};

/// 2026-12-25 at noon UTC, the day of Numble 359.
const EPOCH_MS: u64 = 1_798_200_000_000;

struct Guest {
    player: PlayerId,
    device: DeviceId,
    token: Token,
    session: Session,
    socket: Option<(u32, Outbox, Delivery)>,
    reachable: bool,
    heard: Vec<Happening>,
}

/// Guests are known by their number, from 0.
pub struct Hall {
    pub now_ms: u64,
    pub store: Store,
    relay: Relay,
    guests: Vec<Guest>,
    jobs: Vec<Job>,
    _folder: TempDir,
}

impl Hall {
    pub async fn with_guests(count: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("mikla.db").display());
        let store = Store::open(&url).await.unwrap();
        let relay = Relay::new(store.clone(), broadcast::channel(1).0, Metrics::default());
        let mut hall =
            Self { now_ms: 0, store, relay, guests: Vec::new(), jobs: Vec::new(), _folder: folder };
        for guest in 0..count {
            let token = crate::entropy::token();
            hall.jobs.push(Job::Register { token: token.clone(), done: oneshot::channel().0 });
            hall.settle().await;
            let player = hall.store.read().await.unwrap().device_with(&token).await.unwrap();
            let ((player, device), session) = (player.unwrap(), Session::default());
            let heard = Vec::new();
            hall.guests.push(Guest {
                player,
                device,
                token,
                session,
                socket: None,
                reachable: true,
                heard,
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
            Some((id, ..)) if !reachable => self.report(guest, Report::Lost { id }),
            _ => self.send(guest, Intent::Retry),
        }
        self.settle().await;
    }

    pub async fn delete(&mut self, guest: usize) {
        self.jobs.push(Job::Delete { player: self.player(guest), done: oneshot::channel().0 });
        self.settle().await;
    }

    pub async fn pass_seconds(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now_ms += 1_000;
            (0..self.guests.len()).for_each(|guest| self.drive(guest, Session::tick));
            self.settle().await;
        }
    }

    /// Has the relay do the jobs that are waiting, and leaves its answers on their way.
    pub async fn work(&mut self) {
        let (tx, jobs) = (self.store.write().await.unwrap(), std::mem::take(&mut self.jobs));
        self.relay.work(tx, jobs, EPOCH_MS + self.now_ms).await.unwrap();
    }

    pub async fn settle(&mut self) {
        loop {
            self.work().await;
            self.follow_tokens().await;
            (0..self.guests.len()).for_each(|guest| self.deliver(guest));
            if self.jobs.is_empty() {
                return;
            }
        }
    }

    /// A linked device greets as its new player.
    async fn follow_tokens(&mut self) {
        let mut tx = self.store.read().await.unwrap();
        for guest in &mut self.guests {
            let found = tx.device_with(&guest.token).await.unwrap();
            guest.player = found.map_or(guest.player, |(player, _)| player);
        }
    }

    fn deliver(&mut self, guest: usize) {
        while let Some((id, _, delivery)) = &mut self.guests[guest].socket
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
        let Guest { player, device, reachable, ref mut socket, .. } = self.guests[guest];
        match command {
            Command::Open { id, .. } if reachable => {
                let (outbox, delivery) = outbox::new();
                *socket = Some((id, outbox, delivery));
                self.report(guest, Report::Opened { id });
            }
            Command::Open { id, .. } | Command::Request { id, .. } => {
                self.report(guest, Report::Lost { id });
            }
            Command::Close { .. } => {
                self.jobs
                    .extend(socket.take().map(|(_, outbox, _)| Job::Depart { player, outbox }));
            }
            Command::Send { text, .. } => {
                let outbox = socket.as_ref().unwrap().1.clone();
                match ClientMessage::parse(&text).unwrap() {
                    ClientMessage::Hello { .. } => {
                        self.jobs.push(Job::Arrive { player, device, outbox })
                    }
                    ClientMessage::Ask { id, request } => {
                        let read_at = Instant::now();
                        self.jobs.push(Job::Ask { player, outbox, id, request, read_at });
                    }
                    _ => outbox.send(&ServerMessage::Pong),
                }
            }
        }
    }
}
