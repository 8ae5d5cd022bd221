//! The sockets on this node: for each player, one a device.

use std::collections::HashMap;

use mikla_core::online::DeviceId;

use crate::{outbox::Outbox, store::PlayerId};

#[derive(Clone)]
pub struct Client {
    pub player: PlayerId,
    pub device: DeviceId,
    pub outbox: Outbox,
}

#[derive(Default)]
pub struct Clients(HashMap<PlayerId, Vec<Client>>);

impl Clients {
    pub fn players(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, player: PlayerId) -> &[Client] {
        self.0.get(&player).map_or(&[], Vec::as_slice)
    }

    /// `None` for a socket that was replaced or dropped.
    pub fn with_outbox(&self, player: PlayerId, outbox: &Outbox) -> Option<Client> {
        self.of(player).iter().find(|client| client.outbox.is(outbox)).cloned()
    }

    pub fn find(&self, player: PlayerId, device: DeviceId) -> Option<&Client> {
        self.of(player).iter().find(|client| client.device == device)
    }

    pub fn add(&mut self, client: Client) {
        self.0.entry(client.player).or_insert_with(|| Vec::with_capacity(1)).push(client);
    }

    pub fn remove(&mut self, player: PlayerId, device: DeviceId) -> Option<Outbox> {
        let clients = self.0.get_mut(&player)?;
        let removed = clients.remove(clients.iter().position(|client| client.device == device)?);
        if clients.is_empty() {
            self.0.remove(&player);
        }
        Some(removed.outbox)
    }

    pub fn close_all(&mut self) {
        self.0.drain().flat_map(|(_, clients)| clients).for_each(|client| client.outbox.close());
    }
}
