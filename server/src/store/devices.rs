//! A player's devices, and the secrets that link one more.

use mikla_core::online::{Device, DeviceId, Platform, Secret, Token};
use sha2::{Digest, Sha256};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx, to_json};

/// A token or a key has over 100 random bits and a code lasts minutes, so none needs a salt or a
/// slow hash.
fn digest(secret: &str) -> Vec<u8> {
    Sha256::digest(secret).to_vec()
}

impl Tx {
    pub(super) async fn add_device(&mut self, player: PlayerId, token: &Token) -> Result<()> {
        let insert = query("INSERT INTO devices (token_sha256, player) VALUES ($1, $2)");
        insert.bind(digest(&token.0)).bind(player.0).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn device_with(&mut self, token: &Token) -> Result<Option<(PlayerId, DeviceId)>> {
        let select = query_as("SELECT player, id FROM devices WHERE token_sha256 = $1");
        let row = select.bind(digest(&token.0)).fetch_optional(&mut *self.sql).await?;
        Ok(row.map(|(player, device)| (PlayerId(player), DeviceId(device))))
    }

    /// In the order in which they registered. Neither `online` nor `you` is set.
    pub async fn devices_of(&mut self, player: PlayerId) -> Result<Vec<Device>> {
        let select = query_as(
            "SELECT id, coalesce(platform, ''), coalesce(seen_at, 0) FROM devices
             WHERE player = $1 ORDER BY id",
        );
        let rows: Vec<(i64, String, i64)> = select.bind(player.0).fetch_all(&mut *self.sql).await?;
        let device = |(id, platform, seen_ms): (i64, String, i64)| {
            let platform = serde_json::from_str(&platform).unwrap_or(Platform::Other);
            Device { id: DeviceId(id), platform, seen_ms, online: false, you: false }
        };
        Ok(rows.into_iter().map(device).collect())
    }

    pub async fn describe_device(
        &mut self,
        device: DeviceId,
        platform: Platform,
        now_ms: u64,
    ) -> Result<()> {
        let update = query("UPDATE devices SET platform = $2, seen_at = $3 WHERE id = $1");
        let update = update.bind(device.0).bind(to_json(&platform)?).bind(now_ms as i64);
        update.execute(&mut *self.sql).await.map(drop)
    }

    pub async fn mark_seen(&mut self, device: DeviceId, now_ms: u64) -> Result<()> {
        let update = query("UPDATE devices SET seen_at = $2 WHERE id = $1");
        update.bind(device.0).bind(now_ms as i64).execute(&mut *self.sql).await.map(drop)
    }

    pub async fn move_device(
        &mut self,
        device: DeviceId,
        to: PlayerId,
        secret: &Secret,
    ) -> Result<()> {
        query("DELETE FROM saves WHERE device = $1").bind(device.0).execute(&mut *self.sql).await?;
        query("UPDATE devices SET player = $2, linked_by_sha256 = $3, boards = NULL WHERE id = $1")
            .bind(device.0)
            .bind(to.0)
            .bind(digest(&secret.to_string()))
            .execute(&mut *self.sql)
            .await
            .map(drop)
    }

    pub async fn was_linked_by(&mut self, device: DeviceId, secret: &Secret) -> Result<bool> {
        let select = query_scalar(
            "SELECT EXISTS (SELECT 1 FROM devices WHERE id = $1 AND linked_by_sha256 = $2)",
        );
        select.bind(device.0).bind(digest(&secret.to_string())).fetch_one(&mut *self.sql).await
    }

    pub async fn delete_device(&mut self, device: DeviceId) -> Result<()> {
        let delete = query("DELETE FROM devices WHERE id = $1");
        delete.bind(device.0).execute(&mut *self.sql).await.map(drop)
    }

    /// Replaces the player's secret of that kind. False if it is another player's.
    pub async fn set_secret(
        &mut self,
        player: PlayerId,
        secret: &Secret,
        until_ms: Option<u64>,
    ) -> Result<bool> {
        self.delete_secret(player, secret.is_key()).await?;
        let insert = query(
            "INSERT INTO secrets (player, is_key, sha256, expires_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (sha256) DO NOTHING",
        );
        let insert = insert.bind(player.0).bind(secret.is_key()).bind(digest(&secret.to_string()));
        let done = insert.bind(until_ms.map(|ms| ms as i64)).execute(&mut *self.sql).await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn owner_of(&mut self, secret: &Secret, now_ms: u64) -> Result<Option<PlayerId>> {
        let select = query_scalar(
            "SELECT player FROM secrets WHERE sha256 = $1 AND (is_key OR expires_at > $2)",
        );
        let select = select.bind(digest(&secret.to_string())).bind(now_ms as i64);
        Ok(select.fetch_optional(&mut *self.sql).await?.map(PlayerId))
    }

    pub async fn has_key(&mut self, player: PlayerId) -> Result<bool> {
        let select =
            query_scalar("SELECT EXISTS (SELECT 1 FROM secrets WHERE player = $1 AND is_key)");
        select.bind(player.0).fetch_one(&mut *self.sql).await
    }

    pub async fn delete_code(&mut self, player: PlayerId) -> Result<()> {
        self.delete_secret(player, false).await
    }

    async fn delete_secret(&mut self, player: PlayerId, is_key: bool) -> Result<()> {
        let delete = query("DELETE FROM secrets WHERE player = $1 AND is_key = $2");
        delete.bind(player.0).bind(is_key).execute(&mut *self.sql).await.map(drop)
    }
}
