//! Restarts the clocks of matches that were not served: their node was dead, or the database busy.

use mikla_core::online::MatchId;

use super::{batch::Batch, isolation::isolated};
use crate::store::PlayerId;

/// A dead node's players are recovered this many at a time, so that moves do not wait behind them.
const RECOVER_AT_ONCE: u32 = 256;

impl Batch<'_> {
    pub async fn recover_from_downtime(&mut self) -> sqlx::Result<()> {
        // Nobody could come back to these while no node was up.
        if self.cluster.is_new_lease && self.cluster.others.is_empty() {
            let ids = self.db.matches_with_nobody_present().await?;
            self.resume_all(ids).await?;
        } else if self.cluster.was_locked_out {
            let ids = self.db.open_matches().await?;
            self.resume_all(ids).await?;
        }
        if self.cluster.was_locked_out && self.cluster.dead.is_empty() {
            self.resume_parties().await?;
        }
        for node in self.cluster.dead.clone() {
            let players = self.db.players_on(node, RECOVER_AT_ONCE).await?;
            self.recover_players(&players).await?;
            if players.len() == RECOVER_AT_ONCE as usize {
                break;
            }
            self.db.delete_node(node).await?;
            // Until now, its row has held every deadline back.
            if self.cluster.dead.last() == Some(&node) {
                self.resume_parties().await?;
            }
        }
        Ok(())
    }

    async fn recover_players(&mut self, players: &[PlayerId]) -> sqlx::Result<()> {
        self.prefetch(players, players).await?;
        let dead = self.cluster.dead.clone();
        for &player in players {
            isolated!(self, self.close_sockets(player, |socket| dead.contains(&socket.node)));
        }
        for &player in players {
            isolated!(self, self.resume_match_of(player));
        }
        Ok(())
    }

    async fn resume_all(&mut self, ids: Vec<MatchId>) -> sqlx::Result<()> {
        let mut players = Vec::new();
        for id in ids {
            players.extend(self.db.match_by_id(id).await?.map(|stored| stored.players[0]));
        }
        self.prefetch(&players, &players).await?;
        for player in players {
            isolated!(self, self.resume_match_of(player));
        }
        Ok(())
    }

    async fn resume_match_of(&mut self, player: PlayerId) -> sqlx::Result<()> {
        let Some(mut stored) = self.db.match_of(player).await? else { return Ok(()) };
        let [first, second] = stored.players;
        let present = [self.db.is_present(first).await?, self.db.is_present(second).await?];
        let now_ms = self.now_ms;
        self.update_match(&mut stored, |game, _| game.resume(present, now_ms)).await
    }
}
