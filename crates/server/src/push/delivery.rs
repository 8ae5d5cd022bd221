//! What passes between the relay and the sender.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use mikla_core::online::{
    ServerAddress,
    push::{Notification, Subscription},
};
use reqwest::Url;
use tokio::sync::mpsc;
use web_push_native::{Auth, p256::PublicKey};

use super::Services;
use crate::store::QueuedPush;

/// How many claimed pushes may wait for the sender.
const MAX_WAITING: usize = 64;

/// A push that this node has claimed.
#[derive(Debug)]
pub struct Delivery {
    pub push: QueuedPush,
    pub to: Destination,
    pub server: ServerAddress,
    pub notification: Notification,
    /// How long the service may keep it for a device that is off.
    pub lasts_ms: u64,
}

/// A subscription that has been checked.
#[derive(Debug)]
pub struct Destination {
    pub url: Url,
    pub key: PublicKey,
    pub auth: Auth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Sent,
    /// The subscription is no more.
    Gone,
    /// Another attempt would end the same way.
    Rejected,
    /// With the wait that the service has asked for.
    TryAgain {
        after_ms: Option<u64>,
    },
}

/// The relay's end of the sender.
pub struct Pushes {
    /// In base64url.
    pub public_key: String,
    services: Services,
    deliveries: mpsc::Sender<Delivery>,
}

impl Pushes {
    pub fn new(public_key: String, services: Services) -> (Self, mpsc::Receiver<Delivery>) {
        let (deliveries, receiver) = mpsc::channel(MAX_WAITING);
        (Self { public_key, services, deliveries }, receiver)
    }

    /// `None` if its service is not listed, or its keys are none.
    pub fn destination(
        &self,
        Subscription { endpoint, keys }: &Subscription,
    ) -> Option<Destination> {
        let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
        Some(Destination {
            url: self.services.allow(endpoint)?,
            key: PublicKey::from_sec1_bytes(&decode(&keys.p256dh)?).ok()?,
            auth: <[u8; 16]>::try_from(decode(&keys.auth)?).ok()?.into(),
        })
    }

    /// How many more it takes now.
    pub fn room(&self) -> u32 {
        self.deliveries.capacity() as u32
    }

    /// One that does not fit is tried again when its claim runs out.
    pub fn send(&self, delivery: Delivery) {
        self.deliveries.try_send(delivery).ok();
    }
}
