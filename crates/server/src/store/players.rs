//! Adding players, and deleting them on request or for never playing.

use mikla_core::online::{Removal, Token};
use sqlx::Result;

use super::{
    db::{Cache, Db},
    ids::PlayerId,
    json::to_json,
    sql::values,
};

/// At most 1,000 records, and about a megabyte.
const ERASE_PIECE: &str = "DELETE FROM records WHERE player = $1 AND number IN (
    SELECT number FROM (SELECT number, bytes_so_far FROM records WHERE player = $1
                        ORDER BY number LIMIT 1000) AS oldest
    WHERE bytes_so_far <= 1000000 +
        (SELECT bytes_so_far FROM records WHERE player = $1 ORDER BY number LIMIT 1))";

/// Leaves nothing of a player but the records, and the rows that those refer to.
const ERASE_ALL_BUT_RECORDS: [&str; 15] = [
    "DELETE FROM participants WHERE player = $1",
    "DELETE FROM room_seats WHERE player = $1",
    "DELETE FROM bans WHERE player = $1",
    "DELETE FROM saves WHERE player = $1",
    "DELETE FROM devices WHERE player = $1",
    "DELETE FROM secrets WHERE player = $1",
    "DELETE FROM presence WHERE player = $1",
    "DELETE FROM queue WHERE player = $1",
    "DELETE FROM invites WHERE player = $1",
    "DELETE FROM seats WHERE player = $1",
    "DELETE FROM scores WHERE player = $1",
    "DELETE FROM unplayed WHERE player = $1",
    "DELETE FROM ratings WHERE player = $1",
    "UPDATE players SET name = '' WHERE id = $1",
    "INSERT INTO erasures (player) VALUES ($1) ON CONFLICT DO NOTHING",
];

/// As text, so that it reaches a match that cannot be read too.
const ERASE_NAME: [&str; 2] = [
    r#"UPDATE matches SET state = replace(state, $2, '"?"') WHERE first_player = $1 AND due_at IS NULL"#,
    r#"UPDATE matches SET state = replace(state, $2, '"?"') WHERE second_player = $1 AND due_at IS NULL"#,
];

impl Db {
    pub async fn add_player(&mut self, name: &str, token: &Token, now_ms: u64) -> Result<()> {
        let sql = "INSERT INTO players (name) VALUES ($1) RETURNING id";
        let id = self.sql.number(sql, values![name]).await?;
        let sql = "INSERT INTO unplayed (player, seen_at) VALUES ($1, $2)";
        self.sql.run(sql, values![id, now_ms]).await?;
        self.add_device(PlayerId(id), token).await
    }

    pub async fn rename_player(&mut self, player: PlayerId, name: &str) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        let sql = "UPDATE players SET name = $2 WHERE id = $1";
        self.sql.run(sql, values![player, name]).await.map(drop)
    }

    /// For a player who is in no open match. All goes at once but a large history, of which
    /// [`erase_piece`](Self::erase_piece) takes the rest.
    pub async fn delete_player(&mut self, player: PlayerId, reason: Removal) -> Result<()> {
        let Some(account) = self.account(player).await? else { return Ok(()) };
        let name = account.player.name.clone();
        self.set_aside_unreadable_match(player).await?;
        // The statements below change cached rows.
        self.flush().await?;
        self.cache = Cache::default();

        let sql = "INSERT INTO tombstones (token_sha256, reason)
            SELECT token_sha256, $2 FROM devices WHERE player = $1 ON CONFLICT DO NOTHING";
        self.sql.run(sql, values![player, reason.name()]).await?;
        self.add_key_tombstone(player).await?;
        for sql in ERASE_NAME {
            self.sql.run(sql, values![player, to_json(&name)?]).await?;
        }
        if !self.erase_piece(player).await? {
            for sql in ERASE_ALL_BUT_RECORDS {
                self.sql.run(sql, values![player]).await?;
            }
        }
        Ok(())
    }

    /// A few of the deleted players who still have records.
    pub async fn erasures(&mut self) -> Result<Vec<PlayerId>> {
        let players = self.sql.column("SELECT player FROM erasures ORDER BY player LIMIT 2", []);
        Ok(players.await?.into_iter().map(PlayerId).collect())
    }

    /// True if that was the last piece, and every row of the player is gone.
    pub async fn erase_piece(&mut self, player: PlayerId) -> Result<bool> {
        self.sql.run(ERASE_PIECE, values![player]).await?;
        let sql = "DELETE FROM players
            WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM records WHERE player = $1)";
        Ok(self.sql.run(sql, values![player]).await? == 1)
    }

    /// Puts off the expiry of those who have not played.
    pub async fn postpone_expiry(&mut self, players: &[PlayerId], now_ms: u64) -> Result<()> {
        let sql = "WITH given (player, seen_at) AS (ROWS)
            UPDATE unplayed SET seen_at = given.seen_at FROM given WHERE unplayed.player = given.player";
        let given = players.iter().map(|&player| values![player, now_ms]).collect();
        self.sql.run_over(sql, given).await
    }

    /// Players who were last seen before this time, and may never have played.
    pub async fn expiry_candidates(&mut self, before_ms: u64, limit: u32) -> Result<Vec<PlayerId>> {
        self.flush().await?;
        let sql = "SELECT player FROM unplayed WHERE seen_at < $1 ORDER BY seen_at LIMIT $2";
        let players = self.sql.column(sql, values![before_ms, limit]).await?;
        Ok(players.into_iter().map(PlayerId).collect())
    }

    /// True if anything is stored of the player's play or sync. They then never expire.
    pub async fn exempt_if_played(&mut self, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM unplayed WHERE player = $1 AND (
               EXISTS (SELECT 1 FROM saves WHERE player = $1)
            OR EXISTS (SELECT 1 FROM scores WHERE player = $1)
            OR EXISTS (SELECT 1 FROM ratings WHERE player = $1)
            OR EXISTS (SELECT 1 FROM seats WHERE player = $1)
            OR EXISTS (SELECT 1 FROM participants WHERE player = $1)
            OR EXISTS (SELECT 1 FROM vaults WHERE player = $1))";
        Ok(self.sql.run(sql, values![player]).await? == 1)
    }
}
