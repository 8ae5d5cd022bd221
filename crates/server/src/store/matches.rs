//! Matches, a row each, and the seats that lead from a player to one.

use mikla_core::online::{
    MatchId,
    referee::{Match, Seat},
};
use sqlx::Result;

use super::{
    Db, PlayerId,
    sql::values,
    to_json,
    tracked::{Change, Tracked},
};

/// A match, and who sits at it.
#[derive(Clone)]
pub struct Table {
    pub id: MatchId,
    pub players: [PlayerId; 2],
    pub game: Match,
}

#[derive(Default)]
pub(super) struct AtHand {
    seats: Tracked<PlayerId, MatchId>,
    tables: Tracked<MatchId, Table>,
    last_id: Option<MatchId>,
}

type Row = (i64, i64, i64, String);

macro_rules! select_matches {
    ($rest:literal) => {
        concat!("SELECT id, first_player, second_player, state FROM matches ", $rest)
    };
}

impl Table {
    pub fn seats(&self) -> impl Iterator<Item = (Seat, PlayerId)> + use<> {
        Seat::BOTH.into_iter().zip(self.players)
    }

    /// The seat of one of this match's players.
    pub fn seat_of(&self, player: PlayerId) -> Seat {
        if self.players[0] == player { Seat::First } else { Seat::Second }
    }
}

impl Db {
    /// Fails, rather than put a player in two matches.
    pub async fn add_match(&mut self, players: [PlayerId; 2], game: Match) -> Result<Table> {
        let id = MatchId(match self.matches.last_id {
            Some(MatchId(last)) => last + 1,
            None => self.sql.number("SELECT id + 1 FROM last_match", []).await?,
        });
        self.matches.last_id = Some(id);
        for player in players {
            if self.match_of(player).await?.is_some() {
                return Err(sqlx::Error::InvalidArgument("a player has a seat already".into()));
            }
            self.matches.seats.set(player, Some(id));
        }
        let table = Table { id, players, game };
        self.save_match(&table);
        Ok(table)
    }

    pub fn save_match(&mut self, table: &Table) {
        self.matches.tables.set(table.id, Some(table.clone()));
    }

    pub fn free_seat(&mut self, player: PlayerId) {
        self.matches.seats.set(player, None);
    }

    pub fn delete_match(&mut self, table: &Table) {
        self.matches.tables.set(table.id, None);
        for player in table.players {
            if self.matches.seats.get(player) == Some(&table.id) {
                self.free_seat(player);
            }
        }
    }

    /// The match that the player has not left, open or finished.
    pub async fn match_of(&mut self, player: PlayerId) -> Result<Option<Table>> {
        self.fetch_matches_of(&[player]).await?;
        Ok(self.match_at_hand(player).cloned())
    }

    pub fn match_at_hand(&self, player: PlayerId) -> Option<&Table> {
        self.matches.tables.get(*self.matches.seats.get(player)?)
    }

    /// Makes [`match_of`](Self::match_of) free for these players and their opponents.
    pub async fn fetch_matches_of(&mut self, players: &[PlayerId]) -> Result<()> {
        let unknown = players.iter().filter(|&&player| !self.matches.seats.knows(player));
        let given = unknown.map(|&player| values![player]).collect();
        let sql =
            select_matches!("WHERE id IN (SELECT match_id FROM seats WHERE player IN (ROWS))");
        let rows = self.sql.all_over(sql, given).await?;
        self.learn_matches(rows).await?;
        players.iter().for_each(|&player| self.matches.seats.learn(player, None));
        Ok(())
    }

    /// A few at a time, so that moves do not wait behind a crowd of timers.
    pub async fn due_matches(&mut self, by_ms: u64) -> Result<Vec<Table>> {
        self.write_matches().await?;
        let sql = select_matches!("WHERE due_at <= $1 ORDER BY due_at LIMIT 256");
        let rows = self.sql.all(sql, values![by_ms]).await?;
        self.learn_matches(rows).await
    }

    /// The open matches that neither player is connected to.
    pub async fn deserted_matches(&mut self) -> Result<Vec<Table>> {
        self.write_back().await?;
        let sql = select_matches!(
            "WHERE due_at IS NOT NULL
             AND NOT EXISTS (SELECT 1 FROM presence WHERE player = first_player)
             AND NOT EXISTS (SELECT 1 FROM presence WHERE player = second_player)"
        );
        let rows = self.sql.all(sql, []).await?;
        self.learn_matches(rows).await
    }

    pub async fn count_open_matches(&mut self) -> Result<i64> {
        self.sql.number("SELECT count(*) FROM matches WHERE due_at IS NOT NULL", []).await
    }

    /// A match that cannot be read is dropped unrated. Kept, it would fail every batch once due.
    async fn learn_matches(&mut self, rows: Vec<Row>) -> Result<Vec<Table>> {
        let mut tables = Vec::with_capacity(rows.len());
        for (id, first, second, state) in rows {
            let (id, players) = (MatchId(id), [first, second].map(PlayerId));
            match serde_json::from_str(&state) {
                Ok(game) => {
                    let table = Table { id, players, game };
                    for (_, player) in table.seats().filter(|&(seat, _)| !table.game.has_left(seat))
                    {
                        self.matches.seats.learn(player, Some(id));
                    }
                    self.matches.tables.learn(id, Some(table.clone()));
                    tables.push(table);
                }
                Err(error) => {
                    tracing::error!(%error, id = id.0, "dropping a damaged match");
                    self.sql.run("DELETE FROM seats WHERE match_id = $1", values![id]).await?;
                    self.sql.run("DELETE FROM matches WHERE id = $1", values![id]).await?;
                }
            }
        }
        Ok(tables)
    }

    pub(super) async fn write_matches(&mut self) -> Result<()> {
        let (mut added, mut changed, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
        for Change { key: id, stored, now } in self.matches.tables.take_changes() {
            match (stored, now) {
                (None, Some(Table { players: [first, second], game, .. })) => {
                    added.push(values![id, 0, *first, *second, game.due_ms(), to_json(game)?]);
                }
                (Some(_), Some(Table { game, .. })) => {
                    changed.push(values![id, game.due_ms(), to_json(game)?]);
                }
                (Some(_), None) => deleted.push(values![id]),
                (None, None) => {}
            }
        }
        let (mut seated, mut freed) = (Vec::new(), Vec::new());
        for Change { key: player, now, .. } in self.matches.seats.take_changes() {
            match now {
                Some(&id) => seated.push(values![player, id]),
                None => freed.push(values![player]),
            }
        }
        if let Some(id) = self.matches.last_id.take() {
            self.sql.run("UPDATE last_match SET id = $1", values![id]).await?;
        }
        self.sql.run_over(ADD_MATCHES, added).await?;
        self.sql.run_over(CHANGE_MATCHES, changed).await?;
        self.sql.run_over(TAKE_SEATS, seated).await?;
        self.sql.run_over("DELETE FROM seats WHERE player IN (ROWS)", freed).await?;
        self.sql.run_over("DELETE FROM matches WHERE id IN (ROWS)", deleted).await.map(drop)
    }
}

const ADD_MATCHES: &str =
    "INSERT INTO matches (id, version, first_player, second_player, due_at, state) ROWS";

const CHANGE_MATCHES: &str = "WITH given (id, due_at, state) AS (ROWS)
    UPDATE matches SET version = version + 1, due_at = given.due_at, state = given.state
    FROM given WHERE matches.id = given.id";

const TAKE_SEATS: &str = "INSERT INTO seats (player, match_id)
    ROWS WHERE true ON CONFLICT (player) DO UPDATE SET match_id = excluded.match_id";
