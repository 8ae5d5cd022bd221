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
pub struct Clients {
    by_player: HashMap<PlayerId, Vec<Client>>,
    /// Since the last commit, so that a rollback can undo them.
    changes: Vec<Change>,
}

enum Change {
    Added(PlayerId, DeviceId),
    Removed(Client),
}

impl Clients {
    pub fn players(&self) -> usize {
        self.by_player.len()
    }

    pub fn of(&self, player: PlayerId) -> &[Client] {
        self.by_player.get(&player).map_or(&[], Vec::as_slice)
    }

    /// `None` for a socket that was replaced or dropped.
    pub fn with_outbox(&self, player: PlayerId, outbox: &Outbox) -> Option<Client> {
        self.of(player).iter().find(|client| client.outbox.is(outbox)).cloned()
    }

    pub fn find(&self, player: PlayerId, device: DeviceId) -> Option<&Client> {
        self.of(player).iter().find(|client| client.device == device)
    }

    pub fn add(&mut self, client: Client) {
        self.changes.push(Change::Added(client.player, client.device));
        self.insert(client);
    }

    pub fn remove(&mut self, player: PlayerId, device: DeviceId) -> Option<Outbox> {
        let removed = self.take(player, device)?;
        let outbox = removed.outbox.clone();
        self.changes.push(Change::Removed(removed));
        Some(outbox)
    }

    pub fn changes(&self) -> usize {
        self.changes.len()
    }

    pub fn keep_changes(&mut self) {
        self.changes.clear();
    }

    pub fn undo_changes_after(&mut self, kept: usize) {
        for change in self.changes.split_off(kept).into_iter().rev() {
            match change {
                Change::Added(player, device) => drop(self.take(player, device)),
                Change::Removed(client) => self.insert(client),
            }
        }
    }

    pub fn close_all(&mut self) {
        let clients = self.by_player.drain().flat_map(|(_, clients)| clients);
        clients.for_each(|client| client.outbox.close());
    }

    fn insert(&mut self, client: Client) {
        self.by_player.entry(client.player).or_insert_with(|| Vec::with_capacity(1)).push(client);
    }

    fn take(&mut self, player: PlayerId, device: DeviceId) -> Option<Client> {
        let clients = self.by_player.get_mut(&player)?;
        let taken = clients.remove(clients.iter().position(|client| client.device == device)?);
        if clients.is_empty() {
            self.by_player.remove(&player);
        }
        Some(taken)
    }
}
