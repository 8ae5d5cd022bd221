//! Linking and unlinking a player's devices, and passing games between them.

use std::collections::BTreeSet;

use mikla_core::online::{
    Browser, DeviceId, Linked, Platform, Refusal, Removal, Secret, Token,
    referee::{CODE_LIFE_MS, MAX_DEVICES, Upload},
    wire::{Exchange, Page, ServerMessage},
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
};
use crate::{
    limits::Counted,
    random,
    store::{Account, PlayerId},
};

impl Batch<'_> {
    pub async fn issue_code(&mut self, client: &Client, platform: Platform) -> RequestResult {
        if self.db.devices_of(client.player).await?.len() >= MAX_DEVICES {
            return Err(Refusal::TooManyDevices.into());
        }
        let until_ms = Some(self.unix_ms + CODE_LIFE_MS);
        Ok(self.issue(client, platform, || Secret::code(random::seed()), until_ms).await?)
    }

    pub async fn issue_key(&mut self, client: &Client, platform: Platform) -> RequestResult {
        let key = || Secret::key(std::array::from_fn(|_| random::seed()));
        self.issue(client, platform, key, None).await?;
        self.db.open_vault(client.player, random::seed()).await?;
        Ok(self.send_devices(client.player).await?)
    }

    async fn issue(
        &mut self,
        client: &Client,
        platform: Platform,
        draw: fn() -> Secret,
        until_ms: Option<u64>,
    ) -> sqlx::Result<()> {
        let mut secret = draw();
        while !self.db.set_secret(client.player, &secret, until_ms).await? {
            secret = draw();
        }
        self.reply(client, ServerMessage::Secret(secret));
        self.db.describe_device(client.device, platform, self.unix_ms).await
    }

    /// Moves the device, with its token, to the player whose secret this is.
    pub async fn link(
        &mut self,
        client: &Client,
        secret: &Secret,
        counted: Counted,
        platform: Platform,
    ) -> RequestResult {
        let &Client { player: former, device, .. } = client;
        if self.db.was_linked_by(device, secret, counted).await? {
            return Ok(self.db.describe_device(device, platform, self.unix_ms).await?);
        }
        let owner =
            self.db.owner_of(secret, counted, self.unix_ms).await?.ok_or(Refusal::UnknownCode)?;
        if owner == former {
            return Err(Refusal::AlreadyLinked.into());
        }
        self.require_no_open_match(former).await?;
        // Nobody could ever use or delete such a player again.
        let is_left_behind =
            self.db.devices_of(former).await?.len() == 1 && !self.db.has_key(former).await?;
        if is_left_behind && self.has_reports(former).await? {
            return Err(Refusal::HasReports.into());
        }
        self.free_device_slot(owner, secret).await?;

        self.db.describe_device(device, platform, self.unix_ms).await?;
        self.db.move_device(device, [former, owner], secret).await?;
        self.announce_link(owner, secret).await?;

        self.disconnect(former, device).await?;
        if is_left_behind {
            self.delete(former, Removal::Deleted).await?;
        }
        Ok(())
    }

    /// As [`link`](Self::link), for a device that has never been a player of its own.
    pub async fn join_player(
        &mut self,
        token: &Token,
        secret: &Secret,
        counted: Counted,
    ) -> RequestResult {
        let owner =
            self.db.owner_of(secret, counted, self.unix_ms).await?.ok_or(Refusal::UnknownCode)?;
        self.free_device_slot(owner, secret).await?;
        self.db.add_linked_device(owner, token, secret, self.unix_ms).await?;
        Ok(self.announce_link(owner, secret).await?)
    }

    async fn announce_link(&mut self, owner: PlayerId, secret: &Secret) -> sqlx::Result<()> {
        self.db.open_vault(owner, random::seed()).await?;
        if !secret.is_key() {
            self.db.delete_code(owner).await?;
            self.send_to_player(owner, ServerMessage::CodeUsed);
        }
        self.send_devices(owner).await
    }

    pub async fn describe_browser(&mut self, client: &Client, browser: Browser) -> RequestResult {
        self.db.vault(client.player).await?.ok_or(Refusal::Stale)?;
        let mut row = self.db.load(client.player, client.device).await?;
        row.value = Some(browser);
        self.db.save(&row).await?;
        Ok(self.send_devices(client.player).await?)
    }

    /// A key must work even if lost devices fill the limit.
    async fn free_device_slot(&mut self, player: PlayerId, secret: &Secret) -> RequestResult {
        let devices = self.db.devices_of(player).await?;
        if devices.len() < MAX_DEVICES {
            return Ok(());
        }
        let online = self.online_devices(player).await?;
        let idlest =
            devices.iter().min_by_key(|device| (online.contains(&device.id), device.seen_ms));
        let idlest = idlest.filter(|_| secret.is_key()).ok_or(Refusal::TooManyDevices)?;
        Ok(self.remove_device(player, idlest.id).await?)
    }

    /// A device that is not the player's counts as unlinked already.
    pub async fn unlink(&mut self, player: PlayerId, device: DeviceId) -> RequestResult {
        let devices = self.db.devices_of(player).await?;
        match devices.iter().any(|listed| listed.id == device) {
            true if devices.len() == 1 => Err(Refusal::LastDevice.into()),
            true => Ok(self.remove_device(player, device).await?),
            false => Ok(()),
        }
    }

    async fn remove_device(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        self.close_device(player, device, Refusal::UnknownToken).await?;
        self.db.unlink_device(player, device).await?;
        self.has_deleted = true;
        // The device may have asked for the code, and could come back with it.
        self.db.delete_code(player).await?;
        self.disconnect(player, device).await
    }

    /// Nothing is recorded about the devices of a player who does not sync.
    pub async fn record_seen(&mut self, player: PlayerId, device: DeviceId) -> sqlx::Result<()> {
        if !self.db.account(player).await?.is_some_and(Account::syncs) {
            return Ok(());
        }
        self.db.mark_seen(device, self.unix_ms).await?;
        self.send_devices(player).await
    }

    async fn send_devices(&mut self, player: PlayerId) -> sqlx::Result<()> {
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
            self.send_to_device(player, viewer, ServerMessage::Linked(linked.clone()));
        }
        Ok(())
    }

    pub async fn online_devices(&mut self, player: PlayerId) -> sqlx::Result<BTreeSet<DeviceId>> {
        Ok(self.db.account(player).await?.map(Account::online_devices).unwrap_or_default())
    }

    pub async fn sync(&mut self, client: &Client, id: u32, exchange: Exchange) -> RequestResult {
        let &Client { player, device, .. } = client;
        exchange.check_size()?;
        let before = self.db.vault(player).await?.filter(|vault| vault.id == exchange.vault);
        let before = before.ok_or(Refusal::Stale)?;
        let (mut records, mut upload) = (exchange.records, None);
        if let Some(piece) = exchange.piece {
            self.quota.add_records(piece.text.len() as u64)?;
            let row = upload.insert(self.db.load::<Upload>(player, device).await?);
            records.extend(row.value.get_or_insert_default().add(piece)?);
        }
        let new = self.db.missing_records(player, records).await?;
        let with_new = before.with(&new)?;
        let total = with_new.records;
        if !new.is_empty() {
            self.quota.add_records(with_new.bytes - before.bytes)?;
        }
        if let Some(row) = upload {
            self.db.save(&row).await?;
        }

        // A device can be ahead of a server that was restored from a backup.
        let after = exchange.after.min(before.records);
        let read = self.db.records_after(player, after).await?;
        // A device that lacks nothing is not sent its own records back.
        let reached = Some(read.reached).filter(|&n| n < before.records);
        if !new.is_empty() {
            self.db.append_records(player, before, &new).await?;
        }
        if self.db.set_boards(device, &exchange.boards).await? || !new.is_empty() {
            let online = self.online_devices(player).await?;
            for other in online.into_iter().filter(|&other| other != device) {
                self.send_to_device(player, other, ServerMessage::VaultChanged);
            }
        }
        let boards = self.db.boards_of_other_devices(player, device).await?;
        let digest = self.db.digest(player, device, total).await?;
        let reached = reached.unwrap_or(total);
        let page = Page { records: read.records, reached, total, boards, digest };
        self.reply(client, ServerMessage::Page { id, page });
        Ok(())
    }
}
