//! How many sockets a node takes.

use std::sync::Arc;

use mikla_core::online::Refusal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Beyond its limit, a node keeps a quarter more slots for players who return to an open match.
pub struct Capacity {
    free: Arc<Semaphore>,
    total: u32,
    reserve: u32,
}

/// Room for one socket. Dropping it frees the slot.
pub struct Slot {
    permit: OwnedSemaphorePermit,
    reserve: u32,
}

impl Capacity {
    pub fn new(max_players: u32) -> Self {
        let reserve = max_players.div_ceil(4);
        let total = max_players.saturating_add(reserve);
        Self { free: Arc::new(Semaphore::new(total as usize)), total, reserve }
    }

    pub fn take(&self) -> Result<Slot, Refusal> {
        let permit = self.free.clone().try_acquire_owned().map_err(|_| Refusal::ServerFull)?;
        Ok(Slot { permit, reserve: self.reserve })
    }

    pub fn check_room(&self) -> Result<(), Refusal> {
        self.take()?.check_unreserved()
    }

    pub async fn wait_until_empty(&self) {
        self.free.acquire_many(self.total).await.ok();
    }
}

impl Slot {
    /// Fails if this slot is one of the reserve.
    pub fn check_unreserved(&self) -> Result<(), Refusal> {
        let free = self.permit.semaphore().available_permits();
        (free >= self.reserve as usize).then_some(()).ok_or(Refusal::ServerFull)
    }
}
