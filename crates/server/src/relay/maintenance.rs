//! Work that no player waits for: erasing histories, expiring players and measuring the database.

use mikla_core::online::Removal;

use super::{batch::Batch, isolation::isolated};
use crate::store::PlayerId;

const EXPIRE_AT_ONCE: u32 = 16;

impl Batch<'_> {
    /// True if there may be more to erase.
    pub async fn erase_histories(&mut self) -> sqlx::Result<bool> {
        let mut has_erased = false;
        for player in self.db.erasures().await? {
            has_erased |= isolated!(self, self.erase_piece(player));
        }
        self.has_deleted |= has_erased;
        Ok(has_erased)
    }

    async fn erase_piece(&mut self, player: PlayerId) -> sqlx::Result<()> {
        self.db.erase_piece(player).await.map(drop)
    }

    /// True if there may be more to expire.
    pub async fn expire_players(&mut self, after_ms: u64) -> sqlx::Result<bool> {
        let before_ms = self.now_ms.saturating_sub(after_ms);
        let mut has_expired = false;
        for player in self.db.expiry_candidates(before_ms, EXPIRE_AT_ONCE).await? {
            has_expired |= isolated!(self, self.expire(player));
        }
        Ok(has_expired)
    }

    async fn expire(&mut self, player: PlayerId) -> sqlx::Result<()> {
        if self.db.exempt_if_played(player).await? {
            return Ok(());
        }
        if self.db.is_present(player).await? {
            return self.db.postpone_expiry(&[player], self.now_ms).await;
        }
        self.count(|metrics| &metrics.players_expired);
        self.delete(player, Removal::Expired).await
    }

    pub async fn measure_database(&mut self) -> sqlx::Result<()> {
        self.quota.used_bytes = self.db.size_bytes().await?;
        Ok(())
    }
}
