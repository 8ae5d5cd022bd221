//! Linking and unlinking a player's devices, and passing games between them.

use mikla_core::online::{
    DeviceId, Linked, Platform, Refusal, Secret,
    referee::{CODE_LIFE_MS, MAX_DEVICES},
    wire::{Exchange, Page, ServerMessage},
};

use super::{
    batch::{Answer, Batch},
    peers::Peer,
};
use crate::{entropy, store::PlayerId};

impl Batch<'_> {
    pub async fn issue_code(&mut self, asker: &Peer, platform: Platform) -> Answer {
        if self.tx.devices_of(asker.player).await?.len() >= MAX_DEVICES {
            return Err(Refusal::TooManyDevices.into());
        }
        let until_ms = Some(self.now_ms + CODE_LIFE_MS);
        Ok(self.issue(asker, platform, || Secret::code(entropy::seed()), until_ms).await?)
    }

    pub async fn issue_key(&mut self, asker: &Peer, platform: Platform) -> Answer {
        let key = || Secret::key(std::array::from_fn(|_| entropy::seed()));
        self.issue(asker, platform, key, None).await?;
        self.tx.open_vault(asker.player, entropy::seed()).await?;
        Ok(self.show_devices(asker.player).await?)
    }

    async fn issue(
        &mut self,
        asker: &Peer,
        platform: Platform,
        draw: fn() -> Secret,
        until_ms: Option<u64>,
    ) -> sqlx::Result<()> {
        let mut secret = draw();
        while !self.tx.set_secret(asker.player, &secret, until_ms).await? {
            secret = draw();
        }
        self.reply(asker, ServerMessage::Secret(secret));
        self.tx.describe_device(asker.device, platform, self.now_ms).await
    }

    /// Moves the device, with its token, to the player whose secret this is.
    pub async fn link(&mut self, asker: &Peer, secret: &Secret, platform: Platform) -> Answer {
        let &Peer { player: former, device, .. } = asker;
        if self.tx.was_linked_by(device, secret).await? {
            return Ok(());
        }
        let owner = self.tx.owner_of(secret, self.now_ms).await?.ok_or(Refusal::UnknownCode)?;
        if owner == former {
            return Err(Refusal::AlreadyLinked.into());
        }
        self.require_free(former).await?;
        self.make_room(owner, secret).await?;

        self.tx.describe_device(device, platform, self.now_ms).await?;
        self.tx.move_device(device, owner, secret).await?;
        self.tx.open_vault(owner, entropy::seed()).await?;
        if !secret.is_key() {
            self.tx.delete_code(owner).await?;
            self.tell(owner, ServerMessage::CodeUsed);
        }
        self.show_devices(owner).await?;

        self.depart(former, device).await?;
        // Nobody could ever use or delete such a player again.
        if self.tx.devices_of(former).await?.is_empty() && !self.tx.has_key(former).await? {
            self.delete(former).await?;
        }
        Ok(())
    }

    /// A key must work even if every place is taken by a lost device.
    async fn make_room(&mut self, player: PlayerId, secret: &Secret) -> Answer {
        let devices = self.tx.devices_of(player).await?;
        if devices.len() < MAX_DEVICES {
            return Ok(());
        }
        let online = |id| self.relay.peers.of(player).iter().any(|peer| peer.device == id);
        let idlest = devices.iter().min_by_key(|device| (online(device.id), device.seen_ms));
        let idlest = idlest.filter(|_| secret.is_key()).ok_or(Refusal::TooManyDevices)?;
        Ok(self.cut_off(player, idlest.id).await?)
    }

    /// A device that is not the player's counts as unlinked already.
    pub async fn unlink(&mut self, player: PlayerId, device: DeviceId) -> Answer {
        let devices = self.tx.devices_of(player).await?;
        match devices.iter().any(|listed| listed.id == device) {
            true if devices.len() == 1 => Err(Refusal::LastDevice.into()),
            true => Ok(self.cut_off(player, device).await?),
            false => Ok(()),
        }
    }

    async fn cut_off(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.tx.delete_device(device).await?;
        // The device may have asked for the code, and could come back with it.
        self.tx.delete_code(player).await?;
        if let Some(outbox) = self.relay.peers.remove(player, device) {
            self.dismiss(outbox, Refusal::UnknownToken);
        }
        self.depart(player, device).await
    }

    /// Nothing is noted of the devices of a player who does not sync.
    pub async fn note_visit(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        if self.tx.vault(player).await?.is_none() {
            return Ok(());
        }
        self.tx.mark_seen(device, self.now_ms).await?;
        self.show_devices(player).await
    }

    async fn show_devices(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(vault) = self.tx.vault(player).await? else { return Ok(()) };
        let (has_key, devices) =
            (self.tx.has_key(player).await?, self.tx.devices_of(player).await?);
        let mut linked = Linked { vault: vault.id, has_key, devices };
        let peers = self.relay.peers.of(player).to_vec();
        for peer in &peers {
            for device in &mut linked.devices {
                device.online = peers.iter().any(|peer| peer.device == device.id);
                device.you = device.id == peer.device;
            }
            self.reply(peer, ServerMessage::Linked(linked.clone()));
        }
        Ok(())
    }

    pub async fn sync(&mut self, asker: &Peer, id: u32, exchange: Exchange) -> Answer {
        let &Peer { player, device, .. } = asker;
        exchange.check_size()?;
        let before = self.tx.vault(player).await?.filter(|vault| vault.id == exchange.vault);
        let before = before.ok_or(Refusal::Stale)?;
        let new = self.tx.new_among(player, exchange.records).await?;
        let total = before.with(&new)?.records;

        // A device can be ahead of a server that was restored from a backup.
        let after = exchange.after.min(before.records);
        let records = self.tx.records_after(player, after).await?;
        // A device that lacks nothing is not sent its own records back.
        let reached = Some(after + records.len() as u32).filter(|&n| n < before.records);
        if !new.is_empty() {
            self.tx.append_records(player, before, &new).await?;
        }
        if self.tx.set_boards(device, &exchange.boards).await? || !new.is_empty() {
            let peers = self.relay.peers.of(player).to_vec();
            for other in peers.iter().filter(|peer| peer.device != device) {
                self.reply(other, ServerMessage::VaultChanged);
            }
        }
        let boards = self.tx.boards_beside(player, device).await?;
        let page = Page { records, reached: reached.unwrap_or(total), total, boards };
        self.reply(asker, ServerMessage::Page { id, page });
        Ok(())
    }
}
