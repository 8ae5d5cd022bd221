//! Who is waiting for a match.

use mikla_core::online::InviteCode;
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    sql::{row, values},
};

row! { struct QueueRow { player: i64, rating: i64, since: i64 } }

pub struct Queued {
    pub player: PlayerId,
    pub rating: i32,
    pub since_ms: u64,
}

impl Db {
    /// Those who have waited longest come first.
    pub async fn queue(&mut self) -> Result<Vec<Queued>> {
        self.write_accounts().await?;
        let sql = "SELECT player, (SELECT rating FROM players WHERE id = player) AS rating, since
            FROM queue ORDER BY since, player";
        let queued = |QueueRow { player, rating, since }| Queued {
            player: PlayerId(player),
            rating: rating as i32,
            since_ms: since.cast_unsigned(),
        };
        Ok(self.sql.all(sql, []).await?.into_iter().map(queued).collect())
    }

    /// For a player who has no code. It does nothing if another player has this one.
    pub async fn add_invite(&mut self, player: PlayerId, code: &InviteCode) -> Result<()> {
        self.flush_and_forget_account(player).await?;
        let sql =
            "INSERT INTO invites (player, code) VALUES ($1, $2) ON CONFLICT (code) DO NOTHING";
        self.sql.run(sql, values![player, code.to_string()]).await.map(drop)
    }

    pub async fn host_of(&mut self, code: &InviteCode) -> Result<Option<PlayerId>> {
        self.write_accounts().await?;
        let sql = "SELECT player FROM invites WHERE code = $1";
        Ok(self.sql.column(sql, values![code.to_string()]).await?.pop().map(PlayerId))
    }
}
