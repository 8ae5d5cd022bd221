//! One device's WebSocket.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use governor::DefaultDirectRateLimiter;
use mikla_core::online::{
    Refusal,
    wire::{ClientMessage, ServerMessage},
};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use crate::{
    capacity::Slot,
    feeds::Following,
    limits::Origin,
    outbox::{self, Outbox, OutboxReceiver},
    relay::Job,
    state::AppState,
    store::{Identity, PlayerId},
    websocket::{self, WebSocket},
};

const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// Clients ping every four seconds.
const SILENCE: Duration = Duration::from_secs(12);
const PONG_EVERY: Duration = Duration::from_secs(2);
const WRITE_WITHIN: Duration = Duration::from_secs(5);

/// Why a socket is closing.
enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

/// Not an `async fn`, which would keep room for its arguments as well as for the connection.
pub fn serve(
    state: Arc<AppState>,
    origin: Origin,
    slot: Slot,
    socket: WebSocket,
) -> impl Future<Output = ()> {
    let mut connection = Connection { state, origin, slot, socket };
    async move {
        if let Err(End::Refused(code)) = connection.run().await {
            connection.refuse(None, code).await.ok();
        }
        timeout(Duration::from_secs(1), SinkExt::close(&mut connection.socket)).await.ok();
    }
}

struct Connection {
    state: Arc<AppState>,
    origin: Origin,
    slot: Slot,
    socket: WebSocket,
}

/// What a connection knows once its greeting is accepted.
struct Authenticated {
    player: PlayerId,
    outbox: Outbox,
    allowance: DefaultDirectRateLimiter,
    following: Option<Box<Following>>,
}

impl Connection {
    async fn run(&mut self) -> Result<(), End> {
        let hello = self.read(Instant::now() + HELLO_WITHIN).await?;
        let ClientMessage::Hello { token, .. } = ClientMessage::parse(&hello)? else {
            return Err(Refusal::UnknownToken.into());
        };
        // Boxed, or every socket would keep the room that this takes.
        let Identity { player, device, is_playing, is_banned } =
            match Box::pin(self.state.identify(&token)).await? {
                Ok(identity) => identity,
                Err(why) => {
                    self.write(vec![ServerMessage::UnknownToken(why).to_json()]).await?;
                    return Err(Refusal::UnknownToken.into());
                }
            };
        if is_banned {
            return Err(Refusal::Banned.into());
        }
        if !is_playing {
            self.slot.check_unreserved()?;
        }
        let (outbox, outgoing) = outbox::new();
        self.submit(Job::Connect { player, device, outbox: outbox.clone() }).await?;
        let allowance = self.state.limits.for_socket();
        let mut client = Authenticated { player, outbox, allowance, following: None };
        let ended = self.serve_messages(&mut client, outgoing).await;
        self.submit(Job::Disconnect { player, outbox: client.outbox }).await.ok();
        ended
    }

    async fn serve_messages(
        &mut self,
        client: &mut Authenticated,
        mut outgoing: OutboxReceiver,
    ) -> Result<(), End> {
        // Until the welcome, a request could overtake the `Connect` job.
        self.write(outgoing.next().await.ok_or(End::Gone)?).await?;
        let mut last_read = Instant::now();
        loop {
            tokio::select! {
                // Nothing more is read from a client until it has taken its answers.
                biased;
                texts = outgoing.next() => self.write(texts.ok_or(End::Gone)?).await?,
                text = self.read(last_read + SILENCE) => {
                    self.handle(client, &text?).await?;
                    last_read = Instant::now();
                }
            }
        }
    }

    async fn handle(&mut self, client: &mut Authenticated, text: &str) -> Result<(), End> {
        let (player, outbox) = (client.player, client.outbox.clone());
        let allowed = client.allowance.check().map_err(|_| Refusal::TooManyRequests);
        match allowed.and_then(|()| ClientMessage::parse(text)) {
            Ok(ClientMessage::Ask { id, request }) => {
                let counted = match self.state.limits.allow_code(&request, self.origin) {
                    Ok(counted) => counted,
                    Err(code) => return self.refuse(Some(id), code).await,
                };
                let read_at = Instant::now();
                self.submit(Job::Ask { player, outbox, id, request, counted, read_at }).await
            }
            Ok(ClientMessage::Ping) => self.write(vec![ServerMessage::Pong.to_json()]).await,
            Ok(ClientMessage::Follow(feeds)) => {
                let new = || Box::new(self.state.feeds.following(player, &outbox));
                Ok(client.following.get_or_insert_with(new).set(feeds)?)
            }
            Ok(ClientMessage::Hello { .. }) => Err(Refusal::Malformed.into()),
            Err(code) => {
                let refusal = refusal_that_keeps_socket(text, code).ok_or(code)?;
                self.state.metrics.refused(code);
                self.write(vec![refusal]).await
            }
        }
    }

    async fn submit(&mut self, job: Job) -> Result<(), End> {
        if self.state.jobs.is_full() && matches!(job, Job::Ask { .. }) {
            // Boxed, or every socket would keep the room that this takes.
            return Box::pin(self.submit_with_pongs(job)).await;
        }
        Ok(self.state.jobs.submit(job).await?)
    }

    /// No ping is read while a job waits for room, and the client would take the socket for dead.
    async fn submit_with_pongs(&mut self, job: Job) -> Result<(), End> {
        let state = self.state.clone();
        let mut submitted = pin!(state.jobs.submit(job));
        loop {
            match timeout(PONG_EVERY, &mut submitted).await {
                Ok(result) => return Ok(result?),
                Err(_) => self.write(vec![ServerMessage::Pong.to_json()]).await?,
            }
        }
    }

    async fn read(&mut self, deadline: Instant) -> Result<Utf8Bytes, End> {
        loop {
            match timeout_at(deadline, self.socket.next()).await {
                Ok(Some(Ok(Message::Text(text)))) => return Ok(text),
                Ok(Some(Ok(Message::Binary(_)))) => return Err(Refusal::Malformed.into()),
                // The timeout alone would never fire on a steady stream of these.
                Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) if Instant::now() < deadline => {}
                Ok(Some(Err(error))) => {
                    return Err(refusal_for(&error).map_or(End::Gone, End::Refused));
                }
                _ => return Err(End::Gone),
            }
        }
    }

    async fn write(&mut self, texts: Vec<String>) -> Result<(), End> {
        let written = timeout(WRITE_WITHIN, websocket::write(&mut self.socket, texts));
        let written = written.await.inspect_err(|_| {
            self.state.metrics.slow_clients.inc();
        });
        written.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn refuse(&mut self, id: Option<u32>, code: Refusal) -> Result<(), End> {
        self.state.metrics.refused(code);
        self.write(vec![ServerMessage::Refused { id, code }.to_json()]).await
    }
}

/// For a request with a number for an id, which it repeats whatever its size, or for a list of
/// feeds with a bad value.
fn refusal_that_keeps_socket(text: &str, code: Refusal) -> Option<String> {
    let message: serde_json::Value = serde_json::from_str(text).ok()?;
    let id = &message["ask"]["id"];
    let is_bad_list =
        message["follow"].is_array() && matches!(code, Refusal::NotFound | Refusal::TooLarge);
    (id.is_number() || is_bad_list)
        .then(|| serde_json::json!({ "refused": { "id": id, "code": code } }).to_string())
}

/// What the client did wrong, if the error is not just a broken connection.
fn refusal_for(error: &tungstenite::Error) -> Option<Refusal> {
    match error {
        tungstenite::Error::Capacity(_) => Some(Refusal::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Refusal::Malformed),
        _ => None,
    }
}
