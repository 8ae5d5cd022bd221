//! Who is waiting for a match.

use mikla_core::online::together::JoinCode;
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    model::{Account, Queued},
    sql::values,
};

pub struct Seeker {
    pub player: PlayerId,
    pub queued: Queued,
    pub rating: i32,
}

impl Db {
    /// Those who have waited longest come first.
    pub async fn queue(&mut self) -> Result<Vec<Seeker>> {
        self.write_accounts().await?;
        let players =
            self.sql.column("SELECT player FROM queue ORDER BY since, player", []).await?;
        let players = Vec::from_iter(players.into_iter().map(PlayerId));
        self.fetch_accounts(&players).await?;
        let seeker = |player| {
            let account = self.cache.accounts.get(player)?;
            let queued = account.queued?;
            Some(Seeker { player, queued, rating: account.player.profile(queued.language).rating })
        };
        Ok(players.into_iter().filter_map(seeker).collect())
    }

    /// Replaces whatever the player was waiting for.
    pub async fn wait_for_guest(&mut self, player: PlayerId, code: &JoinCode) -> Result<()> {
        self.change_account(player, Account::leave_lobby).await?;
        self.flush_and_forget_account(player).await?;
        let sql = "INSERT INTO invites (player, code) VALUES ($1, $2)";
        self.sql.run(sql, values![player, code.to_string()]).await.map(drop)
    }
}
