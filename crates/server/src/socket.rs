//! One device's WebSocket.

use std::{sync::Arc, time::Duration};

use futures_util::{SinkExt, StreamExt};
use governor::DefaultDirectRateLimiter;
use mikla_core::online::{
    Refusal,
    wire::{ClientMessage, Request, ServerMessage},
};
use tokio::time::{Instant, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{self, Message, Utf8Bytes};

use crate::{
    Shared,
    http::{self, Origin},
    outbox::{self, Delivery, Outbox},
    places::Place,
    relay::Job,
    store::{Identity, PlayerId},
    watch::Watch,
    websocket::{self, WebSocket},
};

const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// Clients ping every four seconds.
const SILENCE: Duration = Duration::from_secs(12);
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

/// Not an `async fn`, which would keep room for its arguments as well as for the line.
pub fn serve(
    shared: Arc<Shared>,
    origin: Origin,
    place: Place,
    socket: WebSocket,
) -> impl Future<Output = ()> {
    let mut line = Line { shared, origin, place, socket };
    async move {
        if let Err(End::Refused(code)) = line.converse().await {
            line.refuse(None, code).await.ok();
        }
        timeout(Duration::from_secs(1), SinkExt::close(&mut line.socket)).await.ok();
    }
}

struct Line {
    shared: Arc<Shared>,
    origin: Origin,
    place: Place,
    socket: WebSocket,
}

/// A player who has said hello.
struct Caller {
    player: PlayerId,
    outbox: Outbox,
    allowance: DefaultDirectRateLimiter,
    watch: Option<Watch>,
}

impl Line {
    async fn converse(&mut self) -> Result<(), End> {
        let hello = self.read(Instant::now() + HELLO_WITHIN).await?;
        let ClientMessage::Hello { token, .. } = ClientMessage::parse(&hello)? else {
            return Err(Refusal::UnknownToken.into());
        };
        // Boxed, or every socket would keep the room that this takes.
        let Identity { player, device, is_playing } =
            Box::pin(http::identify(&self.shared, &token)).await?;
        if !is_playing {
            self.place.admit_newcomer()?;
        }
        let (outbox, delivery) = outbox::new();
        self.submit(Job::Arrive { player, device, outbox: outbox.clone() }).await?;
        let allowance = self.shared.limits.for_socket();
        let mut caller = Caller { player, outbox, allowance, watch: None };
        let ended = self.exchange(&mut caller, delivery).await;
        self.submit(Job::Depart { player, outbox: caller.outbox }).await.ok();
        ended
    }

    async fn exchange(&mut self, caller: &mut Caller, mut delivery: Delivery) -> Result<(), End> {
        // Until the welcome, a request could overtake the arrival.
        self.write(delivery.next().await.ok_or(End::Gone)?).await?;
        let mut heard = Instant::now();
        loop {
            tokio::select! {
                // Nothing more is read from a client until it has taken its answers.
                biased;
                texts = delivery.next() => self.write(texts.ok_or(End::Gone)?).await?,
                text = self.read(heard + SILENCE) => {
                    heard = Instant::now();
                    self.handle(caller, &text?).await?;
                }
            }
        }
    }

    async fn handle(&mut self, caller: &mut Caller, text: &str) -> Result<(), End> {
        let (player, outbox) = (caller.player, caller.outbox.clone());
        let allowed = caller.allowance.check().map_err(|_| Refusal::TooManyRequests);
        match allowed.and_then(|()| ClientMessage::parse(text)) {
            Ok(ClientMessage::Ask { id, request }) => {
                if let Request::Link { .. } = request
                    && let Err(code) = self.shared.limits.allow_link(self.origin)
                {
                    return self.refuse(Some(id), code).await;
                }
                self.submit(Job::Ask { player, outbox, id, request, read_at: Instant::now() }).await
            }
            Ok(ClientMessage::Ping) => self.write(vec![ServerMessage::Pong.to_json()]).await,
            Ok(ClientMessage::Watch(boards)) => {
                let start = || Watch::start(self.shared.clone(), player, boards.clone(), outbox);
                caller.watch = (!boards.is_empty()).then(start);
                Ok(())
            }
            Ok(ClientMessage::Hello { .. }) => Err(Refusal::Malformed.into()),
            Err(code) => self.refuse(Some(request_id(text).ok_or(code)?), code).await,
        }
    }

    async fn submit(&mut self, job: Job) -> Result<(), End> {
        Ok(self.shared.jobs.submit(job).await?)
    }

    async fn read(&mut self, deadline: Instant) -> Result<Utf8Bytes, End> {
        loop {
            match timeout_at(deadline, self.socket.next()).await {
                Ok(Some(Ok(Message::Text(text)))) => return Ok(text),
                Ok(Some(Ok(Message::Binary(_)))) => return Err(Refusal::Malformed.into()),
                // The timeout alone would never fire on a steady stream of these.
                Ok(Some(Ok(Message::Ping(_) | Message::Pong(_)))) if Instant::now() < deadline => {}
                Ok(Some(Err(error))) => return Err(fault(&error).map_or(End::Gone, End::Refused)),
                _ => return Err(End::Gone),
            }
        }
    }

    async fn write(&mut self, texts: Vec<String>) -> Result<(), End> {
        let written = timeout(WRITE_WITHIN, websocket::write(&mut self.socket, texts));
        let written = written.await.inspect_err(|_| {
            self.shared.metrics.slow_clients.inc();
        });
        written.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn refuse(&mut self, id: Option<u32>, code: Refusal) -> Result<(), End> {
        self.shared.metrics.refused(code);
        self.write(vec![ServerMessage::Refused { id, code }.to_json()]).await
    }
}

/// The id of a request that cannot be carried out, or even read as a whole.
fn request_id(text: &str) -> Option<u32> {
    let message: serde_json::Value = serde_json::from_str(text).ok()?;
    message["ask"]["id"].as_u64()?.try_into().ok()
}

/// What the client did wrong, if the error is not just a broken connection.
fn fault(error: &tungstenite::Error) -> Option<Refusal> {
    match error {
        tungstenite::Error::Capacity(_) => Some(Refusal::TooLarge),
        tungstenite::Error::Utf8(_) => Some(Refusal::Malformed),
        _ => None,
    }
}
