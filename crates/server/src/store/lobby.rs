//! Who is waiting for a match.

use mikla_core::online::InviteCode;
use sqlx::Result;

use super::{db::Db, ids::PlayerId, sql::values};

impl Db {
    /// Those who have waited longest come first.
    pub async fn queue(&mut self) -> Result<Vec<PlayerId>> {
        self.write_accounts().await?;
        let players =
            self.sql.column("SELECT player FROM queue ORDER BY since, player", []).await?;
        Ok(players.into_iter().map(PlayerId).collect())
    }

    /// For a player who has no code. False if another player has this one.
    pub async fn add_invite(&mut self, player: PlayerId, code: &InviteCode) -> Result<bool> {
        self.flush_and_forget_account(player).await?;
        let sql =
            "INSERT INTO invites (player, code) VALUES ($1, $2) ON CONFLICT (code) DO NOTHING";
        Ok(self.sql.run(sql, values![player, code.to_string()]).await? == 1)
    }

    pub async fn host_of(&mut self, code: &InviteCode) -> Result<Option<PlayerId>> {
        self.write_accounts().await?;
        let sql = "SELECT player FROM invites WHERE code = $1";
        Ok(self.sql.column(sql, values![code.to_string()]).await?.pop().map(PlayerId))
    }
}
