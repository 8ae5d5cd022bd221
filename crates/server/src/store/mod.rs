//! The database: the only durable state, and the only clock. No SQL is written anywhere else.
//!
//! Both engines have the same tables and take the same statements, and on both one transaction
//! writes at a time. A statement costs more than a move does, so a transaction reads its accounts
//! and matches together, changes them in memory, and writes them together.

mod accounts;
mod copy;
mod devices;
mod lobby;
mod matches;
mod nodes;
mod players;
mod postgres;
mod scores;
mod sql;
mod sqlite;
mod tracked;
mod vaults;

pub use accounts::Account;
pub use copy::{CopyError, copy_database};
pub use devices::Identity;
pub use matches::Table;
pub use nodes::{Node, NodeId};
pub use players::PlayerId;
pub use postgres::Wakeups;
use sqlx::{
    Result, SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

use self::{postgres::Postgres, sql::Connection, sqlite::Sqlite};
use crate::StartError;

/// Connections for reading, beside the one that writes.
const READERS: u32 = 3;

#[derive(Clone)]
pub struct Store(Engine);

#[derive(Clone)]
enum Engine {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

/// One connection, and the rows that its open transaction has at hand.
pub struct Db {
    sql: Connection,
    accounts: accounts::AtHand,
    matches: matches::AtHand,
}

impl Store {
    pub async fn open(url: &str) -> Result<Self, StartError> {
        Ok(Self(match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => {
                Engine::Sqlite(Sqlite::open(path.into()).await?)
            }
            Some(("postgres" | "postgresql", _)) => Engine::Postgres(Postgres::open(url).await?),
            _ => return Err(StartError::DatabaseUrl),
        }))
    }

    /// Dropping it closes it, which rolls back its open transaction.
    pub async fn writer(&self) -> Result<Db> {
        let mut db = self.reader().await?;
        db.sql.close_on_drop();
        Ok(db)
    }

    /// Reads what is committed, and never holds up a writer.
    pub async fn reader(&self) -> Result<Db> {
        let sql = match &self.0 {
            Engine::Sqlite(engine) => Connection::Sqlite(engine.pool.acquire().await?),
            Engine::Postgres(engine) => Connection::Postgres(engine.pool.acquire().await?),
        };
        Ok(Db { sql, accounts: Default::default(), matches: Default::default() })
    }

    pub fn wakeups(&self) -> Wakeups {
        match &self.0 {
            Engine::Sqlite(_) => Wakeups::default(),
            Engine::Postgres(engine) => engine.wakeups(),
        }
    }

    pub async fn close(&self) {
        match &self.0 {
            Engine::Sqlite(engine) => engine.close().await,
            Engine::Postgres(engine) => engine.pool.close().await,
        }
    }
}

impl Db {
    /// Waits for the write lock, and gives the database's time in milliseconds since 1970.
    pub async fn begin(&mut self) -> Result<u64> {
        self.sql.begin().await
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.write_back().await?;
        (self.accounts, self.matches) = Default::default();
        self.sql.commit().await
    }

    /// Called now and then: PostgreSQL would go on scanning a table that was empty at first.
    pub async fn plan_again(&mut self) -> Result<()> {
        self.sql.run_on_postgres("DISCARD PLANS", []).await
    }

    async fn write_back(&mut self) -> Result<()> {
        self.write_accounts().await?;
        self.write_matches().await
    }
}

/// The script at index `n` makes format `n + 1`. `sqlx::migrate!` would do, at the price of
/// compiling sqlx and SQLite a second time.
fn migrator(scripts: &[(&'static str, &'static str)]) -> Migrator {
    let migrations = (1..).zip(scripts).map(|(version, &(name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

fn not_migrated(name: String, error: MigrateError) -> StartError {
    match error {
        MigrateError::VersionMissing(_) => StartError::Newer(name.into()),
        error => StartError::Database(name.into(), error.into()),
    }
}

fn to_json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}
