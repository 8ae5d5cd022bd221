//! What a database has removed, for the backup that takes its place.
//!
//! Only a tombstone, a ban or an order is taken as a removal. A missing row alone is not: the former
//! database may be damaged, or older than the backup. Players are recognised by their credentials,
//! which are their tokens and their recovery key.

use std::collections::{BTreeMap, HashMap, HashSet};

use mikla_core::online::together::PartyId;
use sqlx::{
    Result,
    sqlite::{SqliteConnectOptions, SqlitePoolOptions},
};

use super::{
    db::Db,
    devices::digest,
    engine::Url,
    ids::PlayerId,
    json::from_json,
    operator::Order,
    parties::id_of,
    postgres::Direct,
    sql::{Connection, Raw, Row, row, values},
};
use crate::error::StartError;

row! { struct CredentialRow { player: i64, sha256: Vec<u8> } }
row! { struct MemberRow { player: i64, gathering: i64 } }
row! { struct TombstoneRow { token_sha256: Vec<u8>, reason: String } }

const CREDENTIALS: &str = "SELECT player, token_sha256 AS sha256 FROM devices
    UNION ALL SELECT player, sha256 FROM secrets WHERE is_key = 1";

#[derive(Default)]
pub struct Removals {
    /// The tables that could not be read, each with the reason.
    pub unread: Vec<String>,
    database: Option<String>,
    tombstones: HashMap<Vec<u8>, String>,
    credentials: HashSet<Vec<u8>>,
    players: Option<HashSet<i64>>,
    /// The bans, and then the orders that were still waiting.
    orders: Vec<Order>,
    last_player: i64,
}

/// How many of each a backup was not allowed to bring back.
#[derive(Debug, Default)]
pub struct Reapplied {
    pub players: u64,
    pub devices: u64,
    pub keys: u64,
    pub bans: u64,
}

impl Removals {
    /// Reads what it can of a database of any format, and leaves that as it is.
    pub async fn read(url: &str) -> Result<Self, StartError> {
        let mut sql = connect(url).await?;
        let mut found = Self::default();
        let ids = found.rows(&mut sql, "database_id", "SELECT id FROM database_id").await;
        found.database = ids.and_then(|mut ids: Vec<(String,)>| Some(ids.pop()?.0));
        let tombstones = found.rows(&mut sql, "tombstones", "SELECT * FROM tombstones").await;
        for TombstoneRow { token_sha256, reason } in tombstones.into_iter().flatten() {
            found.tombstones.insert(token_sha256, reason);
        }
        let credentials = found.rows(&mut sql, "devices", CREDENTIALS).await;
        found
            .credentials
            .extend(credentials.into_iter().flatten().map(|it: CredentialRow| it.sha256));
        let players = "SELECT id FROM players WHERE name <> ''";
        let players = found.rows::<(i64,)>(&mut sql, "players", players).await;
        found.players = players.map(|rows| rows.into_iter().map(|(id,)| id).collect());
        let bans = found.rows(&mut sql, "bans", "SELECT player FROM bans").await;
        found.orders.extend(bans.into_iter().flatten().map(|(id,)| Order::Ban(PlayerId(id))));
        let orders = found.rows(&mut sql, "orders", "SELECT body FROM orders ORDER BY id").await;
        let readable = |(Raw(json),)| from_json::<Order>(&json).ok();
        found.orders.extend(orders.into_iter().flatten().filter_map(readable));
        let last_player = match sql {
            Connection::Sqlite(_) => "SELECT seq FROM sqlite_sequence WHERE name = 'players'",
            Connection::Postgres(_) => "SELECT last_value FROM players_id_seq",
        };
        found.last_player = sql.number(last_player, []).await.unwrap_or(0);
        sql.close().await;
        Ok(found)
    }

    async fn rows<T: Row>(
        &mut self,
        sql: &mut Connection,
        table: &str,
        query: &'static str,
    ) -> Option<Vec<T>> {
        sql.all(query, []).await.map_err(|error| self.unread.push(format!("{table}: {error}"))).ok()
    }

    fn knows(&self, credential: &Vec<u8>) -> bool {
        self.tombstones.contains_key(credential) || self.credentials.contains(credential)
    }

    /// A token that has moved to another player takes that one's tombstone, so the player must be
    /// gone too, where that can be told.
    fn has_deleted(&self, player: i64, credentials: &[Vec<u8>]) -> bool {
        let mut reasons = credentials.iter().filter_map(|it| self.tombstones.get(it));
        let is_gone = match &self.players {
            Some(players) => !players.contains(&player) && reasons.next().is_some(),
            None => reasons.any(|reason| reason == "deleted"),
        };
        is_gone && credentials.iter().all(|it| self.knows(it))
    }
}

async fn connect(url: &str) -> Result<Connection, StartError> {
    let unusable = |location, error: sqlx::Error| StartError::Database(location, error.into());
    match Url::parse(url)? {
        Url::Sqlite(path) => {
            let options = SqliteConnectOptions::new().filename(path).read_only(true);
            let connection = SqlitePoolOptions::new().connect_lazy_with(options).acquire().await;
            connection.map(Connection::Sqlite).map_err(|error| unusable(path.into(), error))
        }
        Url::Postgres(url) => {
            let direct = Direct::connect(url).await?;
            let location = direct.location.clone().into();
            let connection = direct.into_pool().acquire().await;
            connection.map(Connection::Postgres).map_err(|error| unusable(location, error))
        }
    }
}

/// A tombstone's key for a place in a group.
fn membership(group: PartyId, player: PlayerId) -> Vec<u8> {
    digest(&format!("member {} of {}", player.0, group.0))
}

impl Db {
    /// For a member who joins a group, or leaves it in any way.
    pub async fn set_has_left(
        &mut self,
        group: PartyId,
        player: PlayerId,
        has_left: bool,
    ) -> Result<()> {
        let sql = match has_left {
            true => {
                "INSERT INTO tombstones (token_sha256, reason) VALUES ($1, 'left') ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM tombstones WHERE token_sha256 = $1",
        };
        self.sql.run(sql, values![membership(group, player)]).await.map(drop)
    }

    /// In a SQLite copy of a backup: removes the credentials, and leaves orders for the rest. `None`
    /// if they are another database's.
    pub async fn apply_removals(&mut self, former: &Removals) -> Result<Option<Reapplied>> {
        if former.database.as_ref().is_some_and(|id| **id != *self.id) {
            return Ok(None);
        }
        let mut players = BTreeMap::<i64, Vec<_>>::new();
        for CredentialRow { player, sha256 } in self.sql.all(CREDENTIALS, []).await? {
            players.entry(player).or_default().push(sha256);
        }
        let mut done = Reapplied::default();
        let banned: Vec<i64> = self.sql.column("SELECT player FROM bans", []).await?;
        for &order in &former.orders {
            let player = order.player().0;
            let is_known =
                players.get(&player).is_some_and(|own| own.iter().any(|it| former.knows(it)));
            if is_known {
                done.bans += u64::from(matches!(order, Order::Ban(_)) && !banned.contains(&player));
                self.add_order(order).await?;
            }
        }
        for (&player, _) in players.iter().filter(|(id, own)| former.has_deleted(**id, own)) {
            // First, or a token that lives on as another player's would be given a tombstone.
            self.sql.run("DELETE FROM devices WHERE player = $1", values![player]).await?;
            self.sql.run("DELETE FROM secrets WHERE player = $1", values![player]).await?;
            self.add_order(Order::Erase(PlayerId(player))).await?;
            done.players += 1;
        }
        let sql = "SELECT player, gathering FROM participants WHERE kind = 'group'";
        for MemberRow { player, gathering } in self.sql.all(sql, []).await? {
            let (group, player) = (id_of(gathering), PlayerId(player));
            if former.tombstones.contains_key(&membership(group, player)) {
                self.add_order(Order::Leave(group, player)).await?;
            }
        }
        for (hash, reason) in &former.tombstones {
            let sql = "INSERT OR IGNORE INTO tombstones (token_sha256, reason) VALUES ($1, $2)";
            self.sql.run(sql, values![hash.clone(), reason.as_str()]).await?;
        }
        let sql = "DELETE FROM devices WHERE token_sha256 IN (SELECT token_sha256 FROM tombstones)";
        done.devices = self.sql.run(sql, []).await?;
        let sql = "DELETE FROM secrets WHERE sha256 IN (SELECT token_sha256 FROM tombstones)";
        done.keys = self.sql.run(sql, []).await?;
        // A link code may have been used since.
        self.sql.run("DELETE FROM secrets WHERE is_key = 0", []).await?;
        // An id is never given twice, or the next restore could take one player for another.
        let sql = "UPDATE sqlite_sequence SET seq = max(seq, $1) WHERE name = 'players'";
        self.sql.run(sql, values![former.last_player]).await?;
        Ok(Some(done))
    }
}
