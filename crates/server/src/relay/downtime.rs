//! Restarts the clocks of matches that a dead node did not serve.

use super::batch::Batch;
use crate::store::{PlayerId, StoredMatch};

/// A dead node's players are recovered this many at a time, so that moves do not wait behind them.
const RECOVER_AT_ONCE: u32 = 256;

impl Batch<'_> {
    pub async fn recover_from_downtime(&mut self) -> sqlx::Result<()> {
        // Nobody could come back to these while no node was up.
        if self.cluster.is_new_lease && self.cluster.others.is_empty() {
            for stored in self.db.matches_with_nobody_present().await? {
                self.resume(stored).await?;
            }
        }
        for node in self.cluster.dead.clone() {
            let players = self.db.players_on(node, RECOVER_AT_ONCE).await?;
            self.recover_players(&players).await?;
            if players.len() == RECOVER_AT_ONCE as usize {
                break;
            }
            self.db.delete_node(node).await?;
        }
        Ok(())
    }

    async fn recover_players(&mut self, players: &[PlayerId]) -> sqlx::Result<()> {
        self.prefetch(players, players).await?;
        let dead = self.cluster.dead.clone();
        for &player in players {
            self.close_sockets(player, |socket| dead.contains(&socket.node)).await?;
        }
        for &player in players {
            if let Some(stored) = self.db.match_of(player).await? {
                self.resume(stored).await?;
            }
        }
        Ok(())
    }

    async fn resume(&mut self, mut stored: StoredMatch) -> sqlx::Result<()> {
        let [first, second] = stored.players;
        let present = [self.db.is_present(first).await?, self.db.is_present(second).await?];
        let now_ms = self.now_ms;
        self.update_match(&mut stored, |game, _| game.resume(present, now_ms)).await
    }
}
