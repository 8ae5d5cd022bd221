//! Matches, a row each, and the seats that lead from a player to one.

use mikla_core::online::{MatchId, referee::Match};
use sqlx::Result;

use super::{
    cache::Change,
    db::{Db, UnreadableMatch},
    ids::PlayerId,
    json::{from_json, to_versioned_json},
    model::StoredMatch,
    sql::{Raw, row, values},
};

row! {
    struct MatchRow { id: i64, first_player: i64, second_player: i64, due_at: Option<i64>, state: Raw }
}

/// The last row that a search for deadlines gave. The next search starts after it, so rows
/// that cannot be read or changed do not hide the others.
#[derive(Clone, Copy, Default)]
pub struct DueCursor {
    pub(super) due_at: i64,
    pub(super) id: i64,
}

macro_rules! select_matches {
    ($rest:literal) => {
        concat!("SELECT id, first_player, second_player, due_at, state FROM matches ", $rest)
    };
}

impl Db {
    /// Fails, rather than put a player in two matches.
    pub async fn add_match(&mut self, players: [PlayerId; 2], game: Match) -> Result<StoredMatch> {
        let id = MatchId(match self.cache.last_match_id {
            Some(MatchId(last)) => last + 1,
            None => self.sql.number("SELECT id + 1 FROM last_match", []).await?,
        });
        self.cache.last_match_id = Some(id);
        for player in players {
            if self.match_of(player).await?.is_some() {
                return Err(sqlx::Error::InvalidArgument("a player has a seat already".into()));
            }
            self.set_aside_unreadable_match(player).await?;
            self.cache.seats.set(player, Some(id));
        }
        let stored = StoredMatch { id, players, game };
        self.save_match(&stored);
        Ok(stored)
    }

    pub fn save_match(&mut self, stored: &StoredMatch) {
        self.cache.matches.set(stored.id, Some(stored.clone()));
    }

    pub fn free_seat(&mut self, player: PlayerId) {
        self.cache.seats.set(player, None);
    }

    pub fn delete_match(&mut self, stored: &StoredMatch) {
        self.cache.matches.set(stored.id, None);
        for player in stored.players {
            if self.cache.seats.get(player) == Some(&stored.id) {
                self.free_seat(player);
            }
        }
    }

    /// The match that the player has not left, open or finished.
    pub async fn match_of(&mut self, player: PlayerId) -> Result<Option<StoredMatch>> {
        self.fetch_matches_of(&[player]).await?;
        Ok(self.cached_match(player).cloned())
    }

    pub fn cached_match(&self, player: PlayerId) -> Option<&StoredMatch> {
        self.cache.matches.get(*self.cache.seats.get(player)?)
    }

    /// Caches the matches of these players, in one statement.
    pub async fn fetch_matches_of(&mut self, players: &[PlayerId]) -> Result<()> {
        let unknown = players.iter().filter(|&&player| !self.cache.seats.contains(player));
        let given = unknown.map(|&player| values![player]).collect();
        let sql =
            select_matches!("WHERE id IN (SELECT match_id FROM seats WHERE player IN (ROWS))");
        let rows = self.sql.all_over(sql, given).await?;
        self.cache_matches(rows);
        players.iter().for_each(|&player| self.cache.seats.insert_read(player, None));
        Ok(())
    }

    pub async fn match_by_id(&mut self, id: MatchId) -> Result<Option<StoredMatch>> {
        if !self.cache.matches.contains(id) {
            let rows = self.sql.all(select_matches!("WHERE id = $1"), values![id]).await?;
            self.cache_matches(rows);
        }
        Ok(self.cache.matches.get(id).cloned())
    }

    /// A few at a time, so that moves do not wait behind many deadlines.
    pub async fn due_matches(&mut self, by_ms: u64, after: &mut DueCursor) -> Result<Vec<MatchId>> {
        self.write_matches().await?;
        let sql = select_matches!(
            "WHERE due_at <= $1 AND due_at >= $2 AND (due_at > $2 OR id > $3)
             ORDER BY due_at, id LIMIT 256"
        );
        let rows: Vec<MatchRow> = self.sql.all(sql, values![by_ms, after.due_at, after.id]).await?;
        if let Some(&MatchRow { id, due_at: Some(due_at), .. }) = rows.last() {
            *after = DueCursor { due_at, id };
        }
        Ok(self.cache_matches(rows))
    }

    pub async fn open_matches(&mut self) -> Result<Vec<MatchId>> {
        self.write_matches().await?;
        let rows = self.sql.all(select_matches!("WHERE due_at IS NOT NULL"), []).await?;
        Ok(self.cache_matches(rows))
    }

    /// The open matches that neither player is connected to.
    pub async fn matches_with_nobody_present(&mut self) -> Result<Vec<MatchId>> {
        self.flush().await?;
        let sql = select_matches!(
            "WHERE due_at IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM presence WHERE player = first_player)
             AND NOT EXISTS (SELECT 1 FROM presence WHERE player = second_player)"
        );
        let rows = self.sql.all(sql, []).await?;
        Ok(self.cache_matches(rows))
    }

    pub async fn count_open_matches(&mut self) -> Result<i64> {
        self.sql.number("SELECT count(*) FROM matches WHERE due_at IS NOT NULL", []).await
    }

    /// A player who moves on from an unreadable match closes it for both. Its JSON stays. Were it
    /// ever played on, it would end with ratings that are out of date.
    pub(super) async fn set_aside_unreadable_match(&mut self, player: PlayerId) -> Result<()> {
        self.fetch_matches_of(&[player]).await?;
        let Some(UnreadableMatch { id, players: [first, second] }) =
            self.cache.unreadable_matches.remove(&player)
        else {
            return Ok(());
        };
        self.sql.run("UPDATE matches SET due_at = NULL WHERE id = $1", values![id]).await?;
        let sql = "DELETE FROM seats WHERE player IN ($2, $3) AND match_id = $1";
        self.sql.run(sql, values![id, first, second]).await.map(drop)
    }

    /// Gives those that can be read. To its players, one that cannot is no match.
    fn cache_matches(&mut self, rows: Vec<MatchRow>) -> Vec<MatchId> {
        let mut readable = Vec::with_capacity(rows.len());
        for MatchRow { id, first_player, second_player, state, .. } in rows {
            let (id, players) = (MatchId(id), [first_player, second_player].map(PlayerId));
            match from_json(&state.0) {
                Ok(game) => {
                    let stored = StoredMatch { id, players, game };
                    for (_, player) in
                        stored.seats().filter(|&(seat, _)| !stored.game.has_left(seat))
                    {
                        self.cache.seats.insert_read(player, Some(id));
                    }
                    self.cache.matches.insert_read(id, Some(stored));
                    readable.push(id);
                }
                Err(error) => {
                    let unreadable = UnreadableMatch { id, players };
                    self.cache
                        .unreadable_matches
                        .extend(players.map(|player| (player, unreadable)));
                    self.unreadable.report("matches", id.0, error);
                }
            }
        }
        readable
    }

    pub(super) async fn write_matches(&mut self) -> Result<()> {
        let (mut added, mut changed, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
        for Change { key: id, stored, now } in self.cache.matches.take_changes() {
            match (stored, now) {
                (None, Some(StoredMatch { players: [first, second], game, .. })) => {
                    let state = to_versioned_json(game)?;
                    added.push(values![id, 0, *first, *second, game.due_ms(), state]);
                }
                (Some(_), Some(StoredMatch { game, .. })) => {
                    changed.push(values![id, game.due_ms(), to_versioned_json(game)?]);
                }
                (Some(_), None) => deleted.push(values![id]),
                (None, None) => {}
            }
        }
        let (mut seated, mut played, mut freed) = (Vec::new(), Vec::new(), Vec::new());
        for Change { key: player, now, .. } in self.cache.seats.take_changes() {
            match now {
                Some(&id) => {
                    seated.push(values![player, id]);
                    played.push(values![player]);
                }
                None => freed.push(values![player]),
            }
        }
        if let Some(id) = self.cache.last_match_id.take() {
            self.sql.run("UPDATE last_match SET id = $1", values![id]).await?;
        }
        self.sql.run_over(ADD_MATCHES, added).await?;
        self.sql.run_over(CHANGE_MATCHES, changed).await?;
        self.sql.run_over(TAKE_SEATS, seated).await?;
        // An unrated match leaves no other sign that its players have played.
        self.sql.run_over("DELETE FROM unplayed WHERE player IN (ROWS)", played).await?;
        self.sql.run_over("DELETE FROM seats WHERE player IN (ROWS)", freed).await?;
        self.sql.run_over("DELETE FROM matches WHERE id IN (ROWS)", deleted).await
    }
}

const ADD_MATCHES: &str =
    "INSERT INTO matches (id, version, first_player, second_player, due_at, state) ROWS";

const CHANGE_MATCHES: &str = "WITH given (id, due_at, state) AS (ROWS)
    UPDATE matches SET version = version + 1, due_at = given.due_at, state = given.state
    FROM given WHERE matches.id = given.id";

const TAKE_SEATS: &str = "INSERT INTO seats (player, match_id)
    ROWS WHERE true ON CONFLICT (player) DO UPDATE SET match_id = excluded.match_id";
