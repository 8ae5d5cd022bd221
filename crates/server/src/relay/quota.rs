//! The limit on the database's size. It refuses growth, and never play.

use mikla_core::online::Refusal;

#[derive(Clone, Copy)]
pub struct Quota {
    pub limit_bytes: u64,
    /// As last measured, and what this node has let in since.
    pub used_bytes: u64,
}

/// About what a registration stores.
const PLAYER_BYTES: u64 = 256;
const PARTY_BYTES: u64 = 1024;
const PUSH_PLAN_BYTES: u64 = 4096;

impl Quota {
    pub fn of(limit_bytes: u64) -> Self {
        Self { limit_bytes, used_bytes: 0 }
    }

    /// Sync stops at nine tenths, so that large histories do not keep new players out.
    pub fn has_room_for_records(self) -> bool {
        self.used_bytes < self.limit_bytes / 10 * 9
    }

    pub fn has_room_for_players(self) -> bool {
        self.used_bytes < self.limit_bytes
    }

    pub fn add_records(&mut self, bytes: u64) -> Result<(), Refusal> {
        self.has_room_for_records().then(|| self.used_bytes += bytes).ok_or(Refusal::VaultFull)
    }

    pub fn add_player(&mut self) -> Result<(), Refusal> {
        self.add(PLAYER_BYTES)
    }

    pub fn add_party(&mut self) -> Result<(), Refusal> {
        self.add(PARTY_BYTES)
    }

    pub fn add_push_plan(&mut self) -> Result<(), Refusal> {
        self.add(PUSH_PLAN_BYTES)
    }

    fn add(&mut self, bytes: u64) -> Result<(), Refusal> {
        self.has_room_for_players().then(|| self.used_bytes += bytes).ok_or(Refusal::ServerFull)
    }
}
