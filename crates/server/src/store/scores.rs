//! One score for each player on each leaderboard.

use std::collections::HashMap;

use mikla_core::online::{Entry, Leaderboard, LeaderboardId, Standings, referee::TOP};
use sqlx::Result;

use super::{
    db::Db,
    ids::PlayerId,
    sql::{row, values},
};

row! { struct EntryRow { player: i64, name: String, merit: i64, detail: Option<i64>, better: i64 } }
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
pub(super) fn oriented(id: LeaderboardId, value: i32) -> i32 {
    if matches!(id, LeaderboardId::Bubble(_) | LeaderboardId::DailyGrid(_)) {
        -value
    } else {
        value
    }
}

/// The part of a leaderboard that is the same for every player.
pub struct Top {
    pub id: LeaderboardId,
    entries: Vec<(PlayerId, Entry)>,
    players: u32,
    bars: Vec<u32>,
}

impl Top {
    /// `own` is the viewer's entry, from [`Db::entries_of`].
    pub fn seen_by(&self, viewer: Option<PlayerId>, own: Option<Entry>) -> Leaderboard {
        let entry = |(player, entry): &(PlayerId, Entry)| Entry {
            you: viewer == Some(*player),
            ..entry.clone()
        };
        let standings = match (self.id, own) {
            (LeaderboardId::Daily(_), None) => Standings::Withheld,
            (LeaderboardId::Daily(_), Some(own)) => {
                Standings::Histogram { bars: self.bars.clone(), own: own.score as usize }
            }
            (_, own) => Standings::Table {
                top: self.entries.iter().map(entry).collect(),
                own,
                players: self.players,
            },
        };
        Leaderboard { board: self.id, standings }
    }
}

impl EntryRow {
    fn into_entry(self, id: LeaderboardId) -> (PlayerId, Entry) {
        let (place, score) = (1 + self.better as u32, oriented(id, self.merit as i32));
        let detail = self.detail.map(|detail| detail as u32);
        (PlayerId(self.player), Entry { place, name: self.name, score, detail, you: true })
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

    /// True if the player had a score there.
    pub async fn withdraw_score(&mut self, id: LeaderboardId, player: PlayerId) -> Result<bool> {
        let sql = "DELETE FROM scores WHERE player = $1 AND board = $2";
        Ok(self.sql.run(sql, values![player, id.to_string()]).await? == 1)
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
        let own = self.entries_of(id, viewer.as_slice()).await?.into_values().next();
        Ok(self.top(id).await?.seen_by(viewer, own))
    }

    pub async fn top(&mut self, id: LeaderboardId) -> Result<Top> {
        if let LeaderboardId::Daily(_) = id {
            return Ok(Top { id, entries: Vec::new(), players: 0, bars: self.bars(id).await? });
        }
        // The limit is in the text, so that a plan that is made once still stops early.
        const _: () = assert!(TOP == 25);
        let sql =
            "SELECT player, (SELECT name FROM players WHERE id = player) AS name, merit, detail,
                rank() OVER (ORDER BY merit DESC) - 1 AS better
            FROM (SELECT * FROM scores WHERE board = $1 ORDER BY merit DESC, set_at LIMIT 25) AS top
            ORDER BY merit DESC, set_at, player";
        let rows: Vec<EntryRow> = self.sql.all(sql, values![id.to_string()]).await?;
        let sql =
            "SELECT CAST(coalesce(sum(players), 0) AS BIGINT) FROM band_counts WHERE board = $1";
        let players = self.sql.number(sql, values![id.to_string()]).await? as u32;
        let entries = rows.into_iter().map(|row| row.into_entry(id)).collect();
        Ok(Top { id, entries, players, bars: Vec::new() })
    }

    /// The entries of those of the players who have one, in one statement.
    pub async fn entries_of(
        &mut self,
        id: LeaderboardId,
        players: &[PlayerId],
    ) -> Result<HashMap<PlayerId, Entry>> {
        // The better players are those in the better bands, and those with more merit in this one.
        let sql = "WITH given (player, board) AS (ROWS)
            SELECT own.player, (SELECT name FROM players WHERE id = own.player) AS name, merit, detail,
                CAST((SELECT coalesce(sum(players), 0) FROM band_counts
                      WHERE board = own.board AND band > own.merit >> 8)
                   + (SELECT coalesce(sum(players), 0) FROM score_counts
                      WHERE board = own.board AND merit > own.merit AND merit <= (own.merit | 255))
                    AS BIGINT) AS better
            FROM given JOIN scores AS own ON own.player = given.player AND own.board = given.board";
        let given = players.iter().map(|&player| values![player, id.to_string()]).collect();
        let rows: Vec<EntryRow> = self.sql.all_over(sql, given).await?;
        Ok(rows.into_iter().map(|row| row.into_entry(id)).collect())
    }

    /// On a daily's leaderboard, a score is the index of a bar.
    async fn bars(&mut self, id: LeaderboardId) -> Result<Vec<u32>> {
        let sql = "SELECT merit, players FROM score_counts WHERE board = $1";
        let counts: Vec<CountRow> = self.sql.all(sql, values![id.to_string()]).await?;
        let height = |bar| counts.iter().find(|row| row.merit == bar).map_or(0, |row| row.players);
        Ok((0..Standings::BARS as i64).map(|bar| height(bar) as u32).collect())
    }
}
