//! One score for each player on each board.

use mikla_core::online::{Board, Entry, Leaderboard, Standings, referee::TOP};
use sqlx::{Result, query, query_as, query_scalar};

use super::{PlayerId, Tx};

/// Turns a score into merit, of which more is always better, and merit back into a score.
fn oriented(board: Board, value: i32) -> i32 {
    if matches!(board, Board::Bubble(_)) { -value } else { value }
}

impl Tx {
    /// A rating replaces the last one; any other score must beat it. True if it was kept.
    pub async fn post_score(
        &mut self,
        board: Board,
        player: PlayerId,
        (score, detail): (i32, Option<u32>),
        now_ms: u64,
    ) -> Result<bool> {
        let done = query(
            "INSERT INTO scores (player, board, merit, detail, set_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, board) DO UPDATE
             SET merit = excluded.merit, detail = excluded.detail, set_at = excluded.set_at
             WHERE $6 OR excluded.merit > scores.merit",
        )
        .bind(player.0)
        .bind(board.to_string())
        .bind(oriented(board, score))
        .bind(detail.map(i64::from))
        .bind(now_ms as i64)
        .bind(board == Board::Ranked)
        .execute(&mut *self.sql)
        .await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn boards_of(&mut self, player: PlayerId) -> Result<Vec<Board>> {
        let select = query_scalar("SELECT board FROM scores WHERE player = $1");
        let names: Vec<String> = select.bind(player.0).fetch_all(&mut *self.sql).await?;
        Ok(names.iter().filter_map(|name| name.parse().ok()).collect())
    }

    pub async fn leaderboard(
        &mut self,
        board: Board,
        viewer: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let own = match viewer {
            Some(player) => self.entry(board, player).await?,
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
                players: self.count_above(board, i32::MIN).await?,
            },
        };
        Ok(Leaderboard { board, standings })
    }

    async fn top(&mut self, board: Board, viewer: Option<PlayerId>) -> Result<Vec<Entry>> {
        let select = query_as(
            "SELECT player, name, merit, detail FROM scores JOIN players ON id = player
             WHERE board = $1 ORDER BY merit DESC, set_at LIMIT $2",
        );
        let rows: Vec<(i64, String, i32, Option<u32>)> =
            select.bind(board.to_string()).bind(i64::from(TOP)).fetch_all(&mut *self.sql).await?;
        let entries = rows.iter().map(|&(player, ref name, merit, detail)| Entry {
            place: 1 + rows.partition_point(|&(_, _, other, _)| other > merit) as u32,
            name: name.clone(),
            score: oriented(board, merit),
            detail,
            you: viewer == Some(PlayerId(player)),
        });
        Ok(entries.collect())
    }

    async fn entry(&mut self, board: Board, player: PlayerId) -> Result<Option<Entry>> {
        let select = query_as(
            "SELECT name, merit, detail FROM scores JOIN players ON id = player
             WHERE board = $1 AND player = $2",
        );
        let row =
            select.bind(board.to_string()).bind(player.0).fetch_optional(&mut *self.sql).await?;
        let Some((name, merit, detail)) = row else { return Ok(None) };
        let place = 1 + self.count_above(board, merit).await?;
        Ok(Some(Entry { place, name, score: oriented(board, merit), detail, you: true }))
    }

    async fn count_above(&mut self, board: Board, merit: i32) -> Result<u32> {
        let select = query_scalar(
            "SELECT coalesce(sum(players), 0) FROM score_counts WHERE board = $1 AND merit > $2",
        );
        select.bind(board.to_string()).bind(merit).fetch_one(&mut *self.sql).await
    }

    /// On a daily's board, a score is the index of a bar.
    async fn bars(&mut self, board: Board) -> Result<Vec<u32>> {
        let select = query_as("SELECT merit, players FROM score_counts WHERE board = $1");
        let counts: Vec<(u32, u32)> =
            select.bind(board.to_string()).fetch_all(&mut *self.sql).await?;
        let height = |bar| counts.iter().find(|count| count.0 == bar).map_or(0, |count| count.1);
        Ok((0..Standings::BARS as u32).map(height).collect())
    }
}
