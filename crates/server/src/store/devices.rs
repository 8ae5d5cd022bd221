//! A player's devices, and the secrets that link one more.

use mikla_core::online::{
    Device, DeviceId, Platform, Removal, Secret, Token, referee::CODE_LIFE_MS, wire::UnknownToken,
};
use sha2::{Digest, Sha256};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    json::{from_json, to_json},
    sql::{Raw, row, values},
};
use crate::limits::Counted;

row! { struct IdentityRow { player: i64, device: i64, due_at: Option<i64>, bans: i64 } }
row! { struct DeviceRow { id: i64, platform: Option<Raw>, seen_at: Option<i64>, browser: Option<Raw> } }

/// The player and the device of a token.
pub struct Identity {
    pub player: PlayerId,
    pub device: DeviceId,
    pub is_playing: bool,
    pub is_banned: bool,
}

/// A token or a key has over 100 random bits and a code lasts minutes, so none needs a salt or a
/// slow hash.
pub(super) fn digest(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

impl Db {
    pub(super) async fn add_device(&mut self, player: PlayerId, token: &Token) -> Result<()> {
        let sql = "INSERT INTO devices (token_sha256, player) VALUES ($1, $2)";
        self.sql.run(sql, values![digest(&token.0), player]).await.map(drop)
    }

    pub async fn add_linked_device(
        &mut self,
        player: PlayerId,
        token: &Token,
        secret: &Secret,
        now_ms: u64,
    ) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        let sql = "INSERT INTO devices (token_sha256, player, linked_by_sha256, seen_at)
            VALUES ($1, $2, $3, $4)";
        let values = values![digest(&token.0), player, digest(&secret.to_string()), now_ms];
        self.sql.run(sql, values).await.map(drop)
    }

    /// A token with no tombstone may be another database's, newer than a restored backup, or removed
    /// by a release that kept none. So only one with a tombstone is called removed.
    pub async fn identify(&mut self, token: &Token) -> Result<Result<Identity, UnknownToken>> {
        let sql = "SELECT player, id AS device,
                (SELECT (SELECT due_at FROM matches WHERE id = match_id)
                 FROM seats WHERE player = devices.player) AS due_at,
                       (SELECT count(*) FROM bans WHERE player = devices.player) AS bans
            FROM devices WHERE token_sha256 = $1";
        let row = self.sql.first(sql, values![digest(&token.0)]).await?;
        if let Some(IdentityRow { player, device, due_at, bans }) = row {
            let (player, device) = (PlayerId(player), DeviceId(device));
            let (is_playing, is_banned) = (due_at.is_some(), bans > 0);
            return Ok(Ok(Identity { player, device, is_playing, is_banned }));
        }
        let sql = "SELECT reason FROM tombstones WHERE token_sha256 = $1";
        let reason = self.sql.column::<String>(sql, values![digest(&token.0)]).await?.pop();
        let removed = Removal::ALL.into_iter().find(|it| Some(it.name()) == reason.as_deref());
        Ok(Err(UnknownToken { database: self.id(), removed }))
    }

    /// In the order in which they registered. Neither `online` nor `you` is set.
    pub async fn devices_of(&mut self, player: PlayerId) -> Result<Vec<Device>> {
        let sql = "SELECT id, platform, seen_at,
                (SELECT state FROM saves WHERE device = devices.id AND kind = 'browser') AS browser
            FROM devices WHERE player = $1 ORDER BY id";
        let rows = self.sql.all(sql, values![player]).await?;
        let device = |DeviceRow { id, platform, seen_at, browser }| {
            let browser = browser.and_then(|Raw(json)| from_json(&json).ok());
            let platform = platform
                .and_then(|Raw(json)| self.unreadable.check("devices", id, from_json(&json)));
            let (platform, seen_ms) = (platform.unwrap_or(Platform::Other), seen_at.unwrap_or(0));
            Device { id: DeviceId(id), platform, seen_ms, online: false, you: false, browser }
        };
        Ok(rows.into_iter().map(device).collect())
    }

    /// A device keeps the platform that it first gave, so one that cannot be read is not overwritten.
    pub async fn describe_device(
        &mut self,
        device: DeviceId,
        platform: Platform,
        now_ms: u64,
    ) -> Result<()> {
        let sql =
            "UPDATE devices SET platform = coalesce(platform, $2), seen_at = $3 WHERE id = $1";
        self.sql.run(sql, values![device, to_json(&platform)?, now_ms]).await.map(drop)
    }

    pub async fn mark_seen(&mut self, device: DeviceId, now_ms: u64) -> Result<()> {
        let sql = "UPDATE devices SET seen_at = $2 WHERE id = $1";
        self.sql.run(sql, values![device, now_ms]).await.map(drop)
    }

    pub async fn move_device(
        &mut self,
        device: DeviceId,
        [from, to]: [PlayerId; 2],
        secret: &Secret,
    ) -> Result<()> {
        self.detach_device(from, device).await?;
        self.flush_and_forget_account(to).await?;
        self.sql.run("DELETE FROM saves WHERE device = $1", values![device]).await?;
        self.delete_push_plan(device).await?;
        let sql =
            "UPDATE devices SET player = $2, linked_by_sha256 = $3, boards = NULL WHERE id = $1";
        self.sql.run(sql, values![device, to, digest(&secret.to_string())]).await.map(drop)
    }

    pub async fn was_linked_by(
        &mut self,
        device: DeviceId,
        secret: &Secret,
        _: Counted,
    ) -> Result<bool> {
        let sql = "SELECT count(*) FROM devices WHERE id = $1 AND linked_by_sha256 = $2";
        Ok(self.sql.number(sql, values![device, digest(&secret.to_string())]).await? > 0)
    }

    pub async fn unlink_device(&mut self, player: PlayerId, device: DeviceId) -> Result<()> {
        self.detach_device(player, device).await?;
        let sql = "INSERT INTO tombstones (token_sha256, reason)
            SELECT token_sha256, $2 FROM devices WHERE id = $1 ON CONFLICT DO NOTHING";
        self.sql.run(sql, values![device, Removal::Unlinked.name()]).await?;
        self.sql.run("DELETE FROM devices WHERE id = $1", values![device]).await.map(drop)
    }

    async fn detach_device(&mut self, player: PlayerId, device: DeviceId) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        let sql = "DELETE FROM presence WHERE player = $1 AND device = $2";
        self.sql.run(sql, values![player, device]).await.map(drop)
    }

    /// Replaces the player's secret of that kind. False if it is another player's.
    pub async fn set_secret(
        &mut self,
        player: PlayerId,
        secret: &Secret,
        until_ms: Option<u64>,
    ) -> Result<bool> {
        if secret.is_key() {
            self.add_key_tombstone(player).await?;
        }
        self.delete_secret(player, secret.is_key()).await?;
        let sql = "INSERT INTO secrets (player, is_key, sha256, expires_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (sha256) DO NOTHING";
        let values = values![player, secret.is_key(), digest(&secret.to_string()), until_ms];
        Ok(self.sql.run(sql, values).await? == 1)
    }

    /// A code that was made by a clock that ran ahead is out of date too.
    pub async fn owner_of(
        &mut self,
        secret: &Secret,
        _: Counted,
        unix_ms: u64,
    ) -> Result<Option<PlayerId>> {
        let sql = "SELECT player FROM secrets
            WHERE sha256 = $1 AND (is_key = 1 OR expires_at > $2 AND expires_at <= $3)";
        let hash = digest(&secret.to_string());
        let owners = self.sql.column(sql, values![hash, unix_ms, unix_ms + CODE_LIFE_MS]);
        Ok(owners.await?.pop().map(PlayerId))
    }

    /// For a key that is about to go, so that no backup brings it back.
    pub(super) async fn add_key_tombstone(&mut self, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO tombstones (token_sha256, reason)
            SELECT sha256, 'key' FROM secrets WHERE player = $1 AND is_key = 1 ON CONFLICT DO NOTHING";
        self.sql.run(sql, values![player]).await.map(drop)
    }

    pub async fn has_key(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "SELECT count(*) FROM secrets WHERE player = $1 AND is_key = 1";
        Ok(self.sql.number(sql, values![player]).await? > 0)
    }

    pub async fn delete_code(&mut self, player: PlayerId) -> Result<()> {
        self.delete_secret(player, false).await
    }

    async fn delete_secret(&mut self, player: PlayerId, is_key: bool) -> Result<()> {
        let sql = "DELETE FROM secrets WHERE player = $1 AND is_key = $2";
        self.sql.run(sql, values![player, is_key]).await.map(drop)
    }
}
