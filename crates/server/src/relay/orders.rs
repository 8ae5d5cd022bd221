//! Carries out what the operator has asked for.

use mikla_core::online::{Refusal, Removal};

use super::{batch::Batch, clients::Clients, isolation::isolated, lease::Cluster, quota::Quota};
use crate::store::{Db, Order, PlayerId};

/// In the open transaction of a database that no node serves. An order that fails is left for a node.
pub async fn run_orders_now(db: &mut Db, unix_ms: u64) -> sqlx::Result<()> {
    let (mut clients, mut quota) = (Clients::default(), Quota::of(u64::MAX));
    let cluster = Cluster::stopped(db.now_ms().await?);
    let mut batch = Batch::new(db, &mut clients, &mut quota, cluster, unix_ms);
    batch.isolates_steps = true;
    batch.run_orders().await?;
    while batch.erase_histories().await? {}
    Ok(())
}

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
            Order::Leave(id, player) => self.leave_party(id, player).await?,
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
