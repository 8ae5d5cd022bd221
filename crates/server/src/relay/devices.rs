//! Linking and unlinking a player's devices, and passing games between them.

use std::collections::BTreeSet;

use mikla_core::online::{
    DeviceId, Linked, Platform, Refusal, Secret,
    referee::{CODE_LIFE_MS, MAX_DEVICES},
    wire::{Exchange, Page, ServerMessage},
};

use super::{
    batch::{Answer, Batch},
    peers::Peer,
};
use crate::{
    entropy,
    store::{Account, PlayerId},
};

impl Batch<'_> {
    pub async fn issue_code(&mut self, asker: &Peer, platform: Platform) -> Answer {
        if self.db.devices_of(asker.player).await?.len() >= MAX_DEVICES {
            return Err(Refusal::TooManyDevices.into());
        }
        let until_ms = Some(self.now_ms + CODE_LIFE_MS);
        Ok(self.issue(asker, platform, || Secret::code(entropy::seed()), until_ms).await?)
    }

    pub async fn issue_key(&mut self, asker: &Peer, platform: Platform) -> Answer {
        let key = || Secret::key(std::array::from_fn(|_| entropy::seed()));
        self.issue(asker, platform, key, None).await?;
        self.db.open_vault(asker.player, entropy::seed()).await?;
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
        while !self.db.set_secret(asker.player, &secret, until_ms).await? {
            secret = draw();
        }
        self.reply(asker, ServerMessage::Secret(secret));
        self.db.describe_device(asker.device, platform, self.now_ms).await
    }

    /// Moves the device, with its token, to the player whose secret this is.
    pub async fn link(&mut self, asker: &Peer, secret: &Secret, platform: Platform) -> Answer {
        let &Peer { player: former, device, .. } = asker;
        if self.db.was_linked_by(device, secret).await? {
            return Ok(());
        }
        let owner = self.db.owner_of(secret, self.now_ms).await?.ok_or(Refusal::UnknownCode)?;
        if owner == former {
            return Err(Refusal::AlreadyLinked.into());
        }
        self.require_free(former).await?;
        self.make_room(owner, secret).await?;

        self.db.describe_device(device, platform, self.now_ms).await?;
        self.db.move_device(device, [former, owner], secret).await?;
        self.db.open_vault(owner, entropy::seed()).await?;
        if !secret.is_key() {
            self.db.delete_code(owner).await?;
            self.tell(owner, ServerMessage::CodeUsed);
        }
        self.show_devices(owner).await?;

        self.depart(former, device).await?;
        // Nobody could ever use or delete such a player again.
        if self.db.devices_of(former).await?.is_empty() && !self.db.has_key(former).await? {
            self.delete(former).await?;
        }
        Ok(())
    }

    /// A key must work even if every place is taken by a lost device.
    async fn make_room(&mut self, player: PlayerId, secret: &Secret) -> Answer {
        let devices = self.db.devices_of(player).await?;
        if devices.len() < MAX_DEVICES {
            return Ok(());
        }
        let online = self.online_devices(player).await?;
        let idlest =
            devices.iter().min_by_key(|device| (online.contains(&device.id), device.seen_ms));
        let idlest = idlest.filter(|_| secret.is_key()).ok_or(Refusal::TooManyDevices)?;
        Ok(self.cut_off(player, idlest.id).await?)
    }

    /// A device that is not the player's counts as unlinked already.
    pub async fn unlink(&mut self, player: PlayerId, device: DeviceId) -> Answer {
        let devices = self.db.devices_of(player).await?;
        match devices.iter().any(|listed| listed.id == device) {
            true if devices.len() == 1 => Err(Refusal::LastDevice.into()),
            true => Ok(self.cut_off(player, device).await?),
            false => Ok(()),
        }
    }

    async fn cut_off(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.dismiss_device(player, device, Refusal::UnknownToken).await?;
        self.db.delete_device(player, device).await?;
        // The device may have asked for the code, and could come back with it.
        self.db.delete_code(player).await?;
        self.depart(player, device).await
    }

    /// Nothing is noted of the devices of a player who does not sync.
    pub async fn note_visit(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        if !self.db.account(player).await?.is_some_and(Account::syncs) {
            return Ok(());
        }
        self.db.mark_seen(device, self.now_ms).await?;
        self.show_devices(player).await
    }

    async fn show_devices(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(vault) = self.db.vault(player).await? else { return Ok(()) };
        let (has_key, devices) =
            (self.db.has_key(player).await?, self.db.devices_of(player).await?);
        let mut linked = Linked { vault: vault.id, has_key, devices };
        let online = self.online_devices(player).await?;
        for &viewer in &online {
            for device in &mut linked.devices {
                device.online = online.contains(&device.id);
                device.you = device.id == viewer;
            }
            self.tell_device(player, viewer, ServerMessage::Linked(linked.clone()));
        }
        Ok(())
    }

    pub async fn online_devices(&mut self, player: PlayerId) -> sqlx::Result<BTreeSet<DeviceId>> {
        Ok(self.db.account(player).await?.map(Account::online_devices).unwrap_or_default())
    }

    pub async fn sync(&mut self, asker: &Peer, id: u32, exchange: Exchange) -> Answer {
        let &Peer { player, device, .. } = asker;
        exchange.check_size()?;
        let before = self.db.vault(player).await?.filter(|vault| vault.id == exchange.vault);
        let before = before.ok_or(Refusal::Stale)?;
        let new = self.db.new_among(player, exchange.records).await?;
        let total = before.with(&new)?.records;

        // A device can be ahead of a server that was restored from a backup.
        let after = exchange.after.min(before.records);
        let records = self.db.records_after(player, after).await?;
        // A device that lacks nothing is not sent its own records back.
        let reached = Some(after + records.len() as u32).filter(|&n| n < before.records);
        if !new.is_empty() {
            self.db.append_records(player, before, &new).await?;
        }
        if self.db.set_boards(device, &exchange.boards).await? || !new.is_empty() {
            let online = self.online_devices(player).await?;
            for other in online.into_iter().filter(|&other| other != device) {
                self.tell_device(player, other, ServerMessage::VaultChanged);
            }
        }
        let boards = self.db.boards_beside(player, device).await?;
        let page = Page { records, reached: reached.unwrap_or(total), total, boards };
        self.reply(asker, ServerMessage::Page { id, page });
        Ok(())
    }
}
