//! Carries out what the operator has asked for.

use mikla_core::online::{Refusal, Removal};

use super::{batch::Batch, isolation::isolated};
use crate::store::{Order, PlayerId};

impl Batch<'_> {
    pub async fn run_orders(&mut self) -> sqlx::Result<()> {
        for (id, order) in self.db.orders().await? {
            isolated!(self, self.run_order(id, order));
        }
        Ok(())
    }

    async fn run_order(&mut self, id: u64, order: Order) -> sqlx::Result<()> {
        match order {
            Order::RemoveScore(board, player) => drop(self.withdraw(board, player).await?),
            Order::Ban(player) => self.ban(player).await?,
            Order::Unban(player) => self.db.set_banned(player, false).await?,
            Order::Erase(player) => self.delete(player, Removal::Deleted).await?,
        }
        self.db.delete_order(id).await
    }

    async fn ban(&mut self, player: PlayerId) -> sqlx::Result<()> {
        self.db.set_banned(player, true).await?;
        self.leave_match(player).await?;
        self.leave_lobby(player).await?;
        self.leave_parties(player).await?;
        for device in self.online_devices(player).await? {
            self.close_device(player, device, Refusal::Banned).await?;
            self.disconnect(player, device).await?;
        }
        for board in self.db.leaderboards_of(player).await? {
            self.withdraw(board, player).await?;
        }
        Ok(())
    }
}
