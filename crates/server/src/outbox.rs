//! The messages that wait for one socket. Sending never blocks.

use std::sync::Arc;

use tokio::sync::{Notify, mpsc};

/// Room for the answers to a full burst of requests.
const CAPACITY: usize = 128;

#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::Sender<String>,
    closed: Arc<Notify>,
}

/// The socket's end of an [`Outbox`].
pub struct OutboxReceiver {
    messages: mpsc::Receiver<String>,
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
    pub fn send(&self, text: String) {
        if self.messages.try_send(text).is_err() {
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
        let mut texts = Vec::new();
        tokio::select! {
            biased;
            () = self.closed.notified() => {
                self.messages.close();
                self.messages.recv_many(&mut texts, CAPACITY).await;
            }
            _ = self.messages.recv_many(&mut texts, CAPACITY) => {}
        }
        (!texts.is_empty()).then_some(texts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_outbox_that_overflows_closes_and_does_not_grow() {
        let (outbox, mut outgoing) = new();
        (0..10 * CAPACITY).for_each(|_| outbox.send("pong".into()));
        assert_eq!(outgoing.next().await.unwrap().len(), CAPACITY);
        outbox.send("pong".into());
        assert_eq!(outgoing.next().await, None);
    }
}
