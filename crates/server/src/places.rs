//! How many sockets a node takes.

use std::sync::Arc;

use mikla_core::online::Refusal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// Beyond its limit, a node keeps a quarter more places for players who return to an open match.
pub struct Places {
    free: Arc<Semaphore>,
    total: u32,
    reserve: u32,
}

/// Is free again when it is dropped.
pub struct Place {
    permit: OwnedSemaphorePermit,
    reserve: u32,
}

impl Places {
    pub fn new(max_players: u32) -> Self {
        let reserve = max_players.div_ceil(4);
        let total = max_players.saturating_add(reserve);
        Self { free: Arc::new(Semaphore::new(total as usize)), total, reserve }
    }

    pub fn take(&self) -> Result<Place, Refusal> {
        let permit = self.free.clone().try_acquire_owned().map_err(|_| Refusal::ServerFull)?;
        Ok(Place { permit, reserve: self.reserve })
    }

    pub fn check_room(&self) -> Result<(), Refusal> {
        self.take()?.admit_newcomer()
    }

    pub async fn until_empty(&self) {
        self.free.acquire_many(self.total).await.ok();
    }
}

impl Place {
    pub fn admit_newcomer(&self) -> Result<(), Refusal> {
        let free = self.permit.semaphore().available_permits();
        (free >= self.reserve as usize).then_some(()).ok_or(Refusal::ServerFull)
    }
}
