//! The messages that wait for one socket. Sending never blocks.

use std::sync::Arc;

use mikla_core::online::wire::ServerMessage;
use tokio::sync::{Notify, mpsc};

/// Room for the answers to a full burst of requests.
const CAPACITY: usize = 128;

#[derive(Clone)]
pub enum Message {
    Json(String),
    /// The socket's task makes its JSON, so that the node's one writer need not.
    Value(Arc<ServerMessage>),
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::Json(text)
    }
}

impl From<ServerMessage> for Message {
    fn from(message: ServerMessage) -> Self {
        Self::Value(message.into())
    }
}

impl Message {
    fn into_json(self) -> String {
        match self {
            Self::Json(text) => text,
            Self::Value(message) => message.to_json(),
        }
    }
}

#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::Sender<Message>,
    closed: Arc<Notify>,
}

/// The socket's end of an [`Outbox`].
pub struct OutboxReceiver {
    messages: mpsc::Receiver<Message>,
    closed: Arc<Notify>,
}

pub fn new() -> (Outbox, OutboxReceiver) {
    let (sender, receiver) = mpsc::channel(CAPACITY);
    let closed = Arc::new(Notify::new());
    (
        Outbox { messages: sender, closed: closed.clone() },
        OutboxReceiver { messages: receiver, closed },
    )
}

impl Outbox {
    /// A client that has let its outbox fill is dropped. It gets the whole state when it returns.
    pub fn send(&self, message: impl Into<Message>) {
        if self.messages.try_send(message.into()).is_err() {
            self.close();
        }
    }

    /// Closes the socket, after what is already waiting.
    pub fn close(&self) {
        self.closed.notify_one();
    }

    pub fn is(&self, other: &Self) -> bool {
        self.messages.same_channel(&other.messages)
    }
}

impl OutboxReceiver {
    /// Everything that waits, or `None` when it is time to close. Safe to cancel.
    pub async fn next(&mut self) -> Option<Vec<String>> {
        let mut waiting = Vec::new();
        tokio::select! {
            biased;
            () = self.closed.notified() => {
                self.messages.close();
                self.messages.recv_many(&mut waiting, CAPACITY).await;
            }
            _ = self.messages.recv_many(&mut waiting, CAPACITY) => {}
        }
        (!waiting.is_empty()).then(|| waiting.into_iter().map(Message::into_json).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_outbox_that_overflows_closes_and_does_not_grow() {
        let (outbox, mut outgoing) = new();
        (0..10 * CAPACITY).for_each(|_| outbox.send(ServerMessage::Pong));
        assert_eq!(outgoing.next().await.unwrap().len(), CAPACITY);
        outbox.send(ServerMessage::Pong);
        assert_eq!(outgoing.next().await, None);
    }
}
