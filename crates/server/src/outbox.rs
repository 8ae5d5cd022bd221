//! The messages that wait for one socket. Nobody who writes to it ever waits.

use std::sync::Arc;

use mikla_core::online::wire::ServerMessage;
use tokio::sync::{Notify, mpsc};

/// Room for the answers to a full burst of requests.
const CAPACITY: usize = 128;

#[derive(Clone)]
pub struct Outbox {
    messages: mpsc::Sender<String>,
    hung_up: Arc<Notify>,
}

/// The socket's end of an [`Outbox`].
pub struct Delivery {
    messages: mpsc::Receiver<String>,
    hung_up: Arc<Notify>,
}

pub fn new() -> (Outbox, Delivery) {
    let (sender, receiver) = mpsc::channel(CAPACITY);
    let hung_up = Arc::new(Notify::new());
    (
        Outbox { messages: sender, hung_up: hung_up.clone() },
        Delivery { messages: receiver, hung_up },
    )
}

impl Outbox {
    pub fn send(&self, message: &ServerMessage) {
        self.send_text(message.to_json());
    }

    /// A client that has let its outbox fill is dropped. It gets the whole state when it returns.
    pub fn send_text(&self, text: String) {
        if self.messages.try_send(text).is_err() {
            self.hang_up();
        }
    }

    /// Closes the socket, after what is already waiting.
    pub fn hang_up(&self) {
        self.hung_up.notify_one();
    }

    pub fn is(&self, other: &Self) -> bool {
        self.messages.same_channel(&other.messages)
    }
}

impl Delivery {
    /// Everything that waits, or `None` when it is time to close. Safe to cancel.
    pub async fn next(&mut self) -> Option<Vec<String>> {
        let mut texts = Vec::new();
        tokio::select! {
            biased;
            () = self.hung_up.notified() => {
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
        let (outbox, mut delivery) = new();
        (0..10 * CAPACITY).for_each(|_| outbox.send(&ServerMessage::Pong));
        assert_eq!(delivery.next().await.unwrap().len(), CAPACITY);
        outbox.send(&ServerMessage::Pong);
        assert_eq!(delivery.next().await, None);
    }
}
