//! One score for each player on each leaderboard.

use mikla_core::online::{Entry, Leaderboard, LeaderboardId, Standings, referee::TOP};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    sql::{row, values},
};

row! { struct EntryRow { player: i64, name: String, merit: i64, detail: Option<i64> } }
row! { struct CountRow { merit: i64, players: i64 } }

/// The `score` and the `detail` of an [`Entry`].
#[derive(Clone, Copy)]
pub struct Score {
    pub value: i32,
    pub detail: Option<u32>,
}

impl From<i32> for Score {
    fn from(value: i32) -> Self {
        Self { value, detail: None }
    }
}

/// Turns a score into merit, of which more is always better, and merit back into a score.
fn oriented(id: LeaderboardId, value: i32) -> i32 {
    if matches!(id, LeaderboardId::Bubble(_)) { -value } else { value }
}

impl EntryRow {
    fn to_entry(&self, id: LeaderboardId, place: u32, viewer: Option<PlayerId>) -> Entry {
        Entry {
            place,
            name: self.name.clone(),
            score: oriented(id, self.merit as i32),
            detail: self.detail.map(|detail| detail as u32),
            you: viewer == Some(PlayerId(self.player)),
        }
    }
}

impl Db {
    /// True if the score beats the player's best. A rating is posted with its account instead.
    pub async fn post_score(
        &mut self,
        id: LeaderboardId,
        player: PlayerId,
        score: Score,
        now_ms: u64,
    ) -> Result<bool> {
        let sql =
            "INSERT INTO scores (player, board, merit, detail, set_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, board) DO UPDATE
             SET merit = excluded.merit, detail = excluded.detail, set_at = excluded.set_at
             WHERE excluded.merit > scores.merit";
        let merit = oriented(id, score.value);
        Ok(self.sql.run(sql, values![player, id.to_string(), merit, score.detail, now_ms]).await?
            == 1)
    }

    pub async fn leaderboards_of(&mut self, player: PlayerId) -> Result<Vec<LeaderboardId>> {
        self.write_accounts().await?;
        let sql = "SELECT board FROM scores WHERE player = $1";
        let names = self.sql.column::<String>(sql, values![player]).await?;
        Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
    }

    pub async fn leaderboard(
        &mut self,
        id: LeaderboardId,
        viewer: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let own = match viewer {
            Some(player) => self.own_entry(id, player).await?,
            None => None,
        };
        let standings = match (id, own) {
            (LeaderboardId::Daily(_), None) => Standings::Withheld,
            (LeaderboardId::Daily(_), Some(own)) => {
                Standings::Histogram { bars: self.bars(id).await?, own: own.score as usize }
            }
            (_, own) => Standings::Table {
                top: self.top(id, viewer).await?,
                own,
                players: self.count_above(id, i32::MIN.into()).await?,
            },
        };
        Ok(Leaderboard { board: id, standings })
    }

    async fn top(&mut self, id: LeaderboardId, viewer: Option<PlayerId>) -> Result<Vec<Entry>> {
        // The limit is in the text, so that a plan that is made once still stops early.
        const _: () = assert!(TOP == 25);
        let sql =
            "SELECT player, (SELECT name FROM players WHERE id = player) AS name, merit, detail
            FROM scores WHERE board = $1 ORDER BY merit DESC, set_at LIMIT 25";
        let rows: Vec<EntryRow> = self.sql.all(sql, values![id.to_string()]).await?;
        let place = |row: &EntryRow| 1 + rows.partition_point(|other| other.merit > row.merit);
        Ok(rows.iter().map(|row| row.to_entry(id, place(row) as u32, viewer)).collect())
    }

    async fn own_entry(&mut self, id: LeaderboardId, player: PlayerId) -> Result<Option<Entry>> {
        let sql = "SELECT player, name, merit, detail FROM scores JOIN players ON id = player
            WHERE board = $1 AND player = $2";
        let row: Option<EntryRow> = self.sql.first(sql, values![id.to_string(), player]).await?;
        let Some(row) = row else { return Ok(None) };
        let place = 1 + self.count_above(id, row.merit).await?;
        Ok(Some(row.to_entry(id, place, Some(player))))
    }

    /// The players in the better bands, and those with a better score in this one.
    async fn count_above(&mut self, id: LeaderboardId, merit: i64) -> Result<u32> {
        let sql = "SELECT CAST(
            (SELECT coalesce(sum(players), 0) FROM band_counts WHERE board = $1 AND band > $2 >> 8)
            + (SELECT coalesce(sum(players), 0) FROM score_counts
               WHERE board = $1 AND merit > $2 AND merit <= ($2 | 255)) AS BIGINT)";
        Ok(self.sql.number(sql, values![id.to_string(), merit]).await? as u32)
    }

    /// On a daily's leaderboard, a score is the index of a bar.
    async fn bars(&mut self, id: LeaderboardId) -> Result<Vec<u32>> {
        let sql = "SELECT merit, players FROM score_counts WHERE board = $1";
        let counts: Vec<CountRow> = self.sql.all(sql, values![id.to_string()]).await?;
        let height = |bar| counts.iter().find(|row| row.merit == bar).map_or(0, |row| row.players);
        Ok((0..Standings::BARS as i64).map(|bar| height(bar) as u32).collect())
    }
}
