//! One score for each player on each board.

use mikla_core::online::{Board, Entry, Leaderboard, Standings, referee::TOP};
use sqlx::Result;

use super::{Db, PlayerId, sql::values};

/// Turns a score into merit, of which more is always better, and merit back into a score.
fn oriented(board: Board, value: i32) -> i32 {
    if matches!(board, Board::Bubble(_)) { -value } else { value }
}

fn entry(board: Board, place: u32, name: String, merit: i64, detail: Option<i64>) -> Entry {
    let (score, detail) = (oriented(board, merit as i32), detail.map(|detail| detail as u32));
    Entry { place, name, score, detail, you: false }
}

impl Db {
    /// True if the score beats the player's best. A rating is posted with its account instead.
    pub async fn post_score(
        &mut self,
        board: Board,
        player: PlayerId,
        (score, detail): (i32, Option<u32>),
        now_ms: u64,
    ) -> Result<bool> {
        let sql =
            "INSERT INTO scores (player, board, merit, detail, set_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, board) DO UPDATE
             SET merit = excluded.merit, detail = excluded.detail, set_at = excluded.set_at
             WHERE excluded.merit > scores.merit";
        let values = values![player, board.to_string(), oriented(board, score), detail, now_ms];
        Ok(self.sql.run(sql, values).await? == 1)
    }

    pub async fn boards_of(&mut self, player: PlayerId) -> Result<Vec<Board>> {
        self.write_accounts().await?;
        let sql = "SELECT board FROM scores WHERE player = $1";
        let names: Vec<(String,)> = self.sql.all(sql, values![player]).await?;
        Ok(names.iter().filter_map(|(name,)| name.parse().ok()).collect())
    }

    pub async fn leaderboard(
        &mut self,
        board: Board,
        viewer: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let own = match viewer {
            Some(player) => self.own_entry(board, player).await?,
            None => None,
        };
        let standings = match (board, own) {
            (Board::Daily(_), None) => Standings::Withheld,
            (Board::Daily(_), Some(own)) => {
                Standings::Histogram { bars: self.bars(board).await?, own: own.score as usize }
            }
            (_, own) => Standings::Table {
                top: self.top(board, viewer).await?,
                own,
                players: self.count_above(board, i32::MIN.into()).await?,
            },
        };
        Ok(Leaderboard { board, standings })
    }

    async fn top(&mut self, board: Board, viewer: Option<PlayerId>) -> Result<Vec<Entry>> {
        // The limit is in the text, so that a plan that is made once still stops early.
        const _: () = assert!(TOP == 25);
        let sql = "SELECT player, (SELECT name FROM players WHERE id = player), merit, detail
            FROM scores WHERE board = $1 ORDER BY merit DESC, set_at LIMIT 25";
        let rows: Vec<(i64, String, i64, Option<i64>)> =
            self.sql.all(sql, values![board.to_string()]).await?;
        let entries = rows.iter().map(|&(player, ref name, merit, detail)| {
            let place = 1 + rows.partition_point(|&(_, _, other, _)| other > merit) as u32;
            let you = viewer == Some(PlayerId(player));
            Entry { you, ..entry(board, place, name.clone(), merit, detail) }
        });
        Ok(entries.collect())
    }

    async fn own_entry(&mut self, board: Board, player: PlayerId) -> Result<Option<Entry>> {
        let sql = "SELECT name, merit, detail FROM scores JOIN players ON id = player
            WHERE board = $1 AND player = $2";
        let row = self.sql.first(sql, values![board.to_string(), player]).await?;
        let Some((name, merit, detail)) = row else { return Ok(None) };
        let place = 1 + self.count_above(board, merit).await?;
        Ok(Some(Entry { you: true, ..entry(board, place, name, merit, detail) }))
    }

    /// The better bands, and the better scores in this one.
    async fn count_above(&mut self, board: Board, merit: i64) -> Result<u32> {
        let sql = "SELECT CAST(
            (SELECT coalesce(sum(players), 0) FROM band_counts WHERE board = $1 AND band > $2 >> 8)
            + (SELECT coalesce(sum(players), 0) FROM score_counts
               WHERE board = $1 AND merit > $2 AND merit <= ($2 | 255)) AS BIGINT)";
        Ok(self.sql.number(sql, values![board.to_string(), merit]).await? as u32)
    }

    /// On a daily's board, a score is the index of a bar.
    async fn bars(&mut self, board: Board) -> Result<Vec<u32>> {
        let sql = "SELECT merit, players FROM score_counts WHERE board = $1";
        let counts: Vec<(i64, i64)> = self.sql.all(sql, values![board.to_string()]).await?;
        let height = |bar| counts.iter().find(|count| count.0 == bar).map_or(0, |count| count.1);
        Ok((0..Standings::BARS as i64).map(|bar| height(bar) as u32).collect())
    }
}
