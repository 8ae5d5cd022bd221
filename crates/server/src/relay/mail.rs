//! Telling a player, whichever node holds the socket.
//!
//! What is for another node is written as a row, in the transaction that it tells of. So it is
//! there if and only if that was committed.

use std::collections::{BTreeMap, BTreeSet};

use mikla_core::online::{Board, DeviceId, Refusal, wire::ServerMessage};
use serde::{Deserialize, Serialize};

use super::batch::{Batch, News};
use crate::store::{NodeId, PlayerId};

/// Nodes of two releases exchange these during an upgrade: add to them, and change none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Letter<Text = String> {
    Tell { player: PlayerId, device: DeviceId, text: Text },
    Dismiss { player: PlayerId, device: DeviceId, code: Refusal },
    BoardChanged(Board),
}

/// What a batch has for other nodes.
#[derive(Default)]
pub struct Outgoing {
    /// With no device, a message is for all of the player's.
    messages: Vec<(PlayerId, Option<DeviceId>, String)>,
    dismissals: Vec<(NodeId, PlayerId, DeviceId, Refusal)>,
    boards: BTreeSet<Board>,
}

impl Batch<'_> {
    /// Tells every device. One that is not connected gets the whole state on returning.
    pub fn tell(&mut self, player: PlayerId, message: ServerMessage) {
        self.address(player, None, &message);
    }

    pub fn tell_device(&mut self, player: PlayerId, device: DeviceId, message: ServerMessage) {
        self.address(player, Some(device), &message);
    }

    fn address(&mut self, player: PlayerId, device: Option<DeviceId>, message: &ServerMessage) {
        let text = message.to_json();
        for peer in self.relay.peers.of(player) {
            if device.is_none_or(|device| device == peer.device) {
                self.news.push(News::Message(peer.outbox.clone(), text.clone()));
            }
        }
        if !self.cluster.others.is_empty() {
            self.outgoing.messages.push((player, device, text));
        }
    }

    pub fn tell_of_board(&mut self, board: Board) {
        if self.outgoing.boards.insert(board) {
            self.news.push(News::BoardChanged(board));
        }
    }

    /// Closes the device's socket with a refusal, wherever it is.
    pub async fn dismiss_device(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        code: Refusal,
    ) -> sqlx::Result<()> {
        if let Some(outbox) = self.relay.peers.remove(player, device) {
            self.dismiss(outbox, code);
        }
        let Some(account) = self.db.account(player).await? else { return Ok(()) };
        for &(_, node) in account.sockets.iter().filter(|socket| socket.0 == device) {
            self.outgoing.dismissals.push((node, player, device, code));
        }
        Ok(())
    }

    pub async fn send_mail(&mut self) -> sqlx::Result<()> {
        let Outgoing { messages, dismissals, boards } = std::mem::take(&mut self.outgoing);
        let players = BTreeSet::from_iter(messages.iter().map(|message| message.0));
        let mut sockets = self.db.sockets_of(players.into_iter()).await?;
        sockets.sort();

        let letters = |&node| (node, boards.iter().copied().map(Letter::BoardChanged).collect());
        let mut mail: BTreeMap<_, Vec<_>> = self.cluster.others.iter().map(letters).collect();
        let mut post = |node, letter| mail.get_mut(&node).map(|letters| letters.push(letter));
        for (node, player, device, code) in dismissals {
            post(node, Letter::Dismiss { player, device, code });
        }
        for &(player, only, ref text) in &messages {
            let from_first = &sockets[sockets.partition_point(|socket| socket.0 < player)..];
            for &(_, device, node) in from_first.iter().take_while(|socket| socket.0 == player) {
                if only.is_none_or(|only| only == device) {
                    post(node, Letter::Tell { player, device, text });
                }
            }
        }
        for (node, letters) in mail.iter().filter(|(_, letters)| !letters.is_empty()) {
            let lines = letters.iter().map(|letter| {
                serde_json::to_string(letter).expect("a letter is plain data") + "\n"
            });
            self.db.send_mail(*node, lines.collect()).await?;
        }
        Ok(())
    }

    pub async fn read_mail(&mut self) -> sqlx::Result<()> {
        let mail = self.db.take_mail(self.cluster.this).await?;
        let mut dismissed = Vec::new();
        for line in mail.iter().flat_map(|letters| letters.lines()) {
            // These tell of what is committed already, so they need not wait for this batch.
            match serde_json::from_str(line) {
                Ok(Letter::Tell { player, device, text }) => {
                    if let Some(peer) = self.relay.peers.find(player, device) {
                        peer.outbox.send_text(text);
                    }
                }
                Ok(Letter::BoardChanged(board)) => self.relay.publish(News::BoardChanged(board)),
                Ok(Letter::Dismiss { player, device, code }) => {
                    if let Some(outbox) = self.relay.peers.remove(player, device) {
                        self.dismiss(outbox, code);
                        dismissed.push((player, device));
                    }
                }
                Err(_) => tracing::warn!("passing over a letter of a later release"),
            }
        }
        let players: Vec<_> = dismissed.iter().map(|&(player, _)| player).collect();
        self.fetch(&players, &players).await?;
        for (player, device) in dismissed {
            self.depart(player, device).await?;
        }
        Ok(())
    }
}
