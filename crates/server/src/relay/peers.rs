//! The sockets on this node: for each player, one a device.

use std::collections::HashMap;

use mikla_core::online::DeviceId;

use crate::{outbox::Outbox, store::PlayerId};

#[derive(Clone)]
pub struct Peer {
    pub player: PlayerId,
    pub device: DeviceId,
    pub outbox: Outbox,
}

#[derive(Default)]
pub struct Peers(HashMap<PlayerId, Vec<Peer>>);

impl Peers {
    pub fn players(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, player: PlayerId) -> &[Peer] {
        self.0.get(&player).map_or(&[], Vec::as_slice)
    }

    /// `None` for a socket that was replaced or dropped.
    pub fn behind(&self, player: PlayerId, outbox: &Outbox) -> Option<Peer> {
        self.of(player).iter().find(|peer| peer.outbox.is(outbox)).cloned()
    }

    pub fn find(&self, player: PlayerId, device: DeviceId) -> Option<&Peer> {
        self.of(player).iter().find(|peer| peer.device == device)
    }

    pub fn add(&mut self, peer: Peer) {
        self.0.entry(peer.player).or_insert_with(|| Vec::with_capacity(1)).push(peer);
    }

    pub fn remove(&mut self, player: PlayerId, device: DeviceId) -> Option<Outbox> {
        let peers = self.0.get_mut(&player)?;
        let removed = peers.remove(peers.iter().position(|peer| peer.device == device)?);
        if peers.is_empty() {
            self.0.remove(&player);
        }
        Some(removed.outbox)
    }

    pub fn hang_up_all(&mut self) {
        self.0.drain().flat_map(|(_, peers)| peers).for_each(|peer| peer.outbox.hang_up());
    }
}
