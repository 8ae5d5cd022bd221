//! Messages for the sockets of other nodes.
//!
//! They are written as a row in the transaction that causes them, so they exist if and only if that
//! was committed.

use std::collections::{BTreeMap, BTreeSet};

use mikla_core::online::{DeviceId, Refusal};
use serde::{Deserialize, Serialize};

use super::{
    batch::{AfterCommit, Batch, Outgoing},
    isolation::isolated,
};
use crate::{
    feeds::Change,
    store::{PlayerId, Presence, Received},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Forwarded<Text = String> {
    Send { player: PlayerId, device: DeviceId, text: Text },
    Close { player: PlayerId, device: DeviceId, code: Refusal },
    Changed(Change),
}

impl Batch<'_> {
    /// Writes one row for each other node that has messages.
    pub async fn forward_outgoing(&mut self) -> sqlx::Result<()> {
        let outgoing = std::mem::take(&mut self.outgoing);
        let players = BTreeSet::from_iter(outgoing.iter().filter_map(|message| match message {
            Outgoing::Send { player, .. } => Some(*player),
            Outgoing::Close { .. } => None,
        }));
        let sockets = self.db.sockets_of(players.into_iter()).await?;

        let mut rows: BTreeMap<_, _> =
            self.cluster.others.iter().map(|&node| (node, String::new())).collect();
        let mut add = |node, message: Forwarded<&str>| {
            if let Some(lines) = rows.get_mut(&node) {
                *lines += &serde_json::to_string(&message).expect("a message is plain data");
                lines.push('\n');
            }
        };
        for &node in &self.cluster.others {
            self.changes.iter().for_each(|&change| add(node, Forwarded::Changed(change)));
        }
        // First, or a device's old socket would be sent what is meant for its new one.
        for message in &outgoing {
            if let Outgoing::Close { player, socket: Presence { device, node }, code } = *message {
                add(node, Forwarded::Close { player, device, code });
            }
        }
        for message in &outgoing {
            let Outgoing::Send { player, device: only, ref text } = *message else { continue };
            for &Presence { device, node } in sockets.get(&player).into_iter().flatten() {
                if only.is_none_or(|only| only == device) {
                    add(node, Forwarded::Send { player, device, text });
                }
            }
        }
        for (node, lines) in rows.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            self.db.forward(node, lines).await?;
        }
        Ok(())
    }

    /// `delivered` is the last row that was sent on. A rollback brings rows back, but not what was sent.
    pub async fn deliver_forwarded(&mut self, delivered: &mut i64) -> sqlx::Result<()> {
        let (mut closed, delivered_before) = (Vec::new(), *delivered);
        for Received { row, message } in
            self.db.take_forwarded::<Forwarded>(self.cluster.this).await?
        {
            *delivered = row.max(*delivered);
            match message {
                // Its cause is committed already, so it need not wait for this batch.
                Forwarded::Send { player, device, text } => {
                    if let Some(client) = self.clients.find(player, device)
                        && row > delivered_before
                    {
                        client.outbox.send(text);
                    }
                }
                Forwarded::Changed(change) => self.after_commit.push(AfterCommit::Changed(change)),
                Forwarded::Close { player, device, code } => {
                    if let Some(outbox) = self.clients.remove(player, device) {
                        self.close_with(outbox, code);
                        closed.push((player, device));
                    }
                }
            }
        }
        let players: Vec<_> = closed.iter().map(|&(player, _)| player).collect();
        self.prefetch(&players, &players).await?;
        for (player, device) in closed {
            isolated!(self, self.disconnect(player, device));
        }
        Ok(())
    }
}
