//! The database: the only durable state, and the only clock. No SQL is written anywhere else.

mod devices;
mod lobby;
mod matches;
mod players;
mod scores;
mod vaults;

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    sync::Arc,
};

pub use lobby::NodeId;
pub use matches::Table;
pub use players::PlayerId;
use sqlx::{
    SqlSafeStr, Sqlite, SqlitePool, Transaction,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use crate::StartError;

/// The script at index `n` makes format `n + 1`.
const MIGRATIONS: [(&str, &str); 1] =
    [("first", include_str!("../../migrations/sqlite/0001_first.sql"))];

#[derive(Clone)]
pub struct Store {
    writer: SqlitePool,
    readers: SqlitePool,
    lock: Arc<File>,
}

/// A transaction. It is rolled back unless it is committed.
pub struct Tx {
    sql: Transaction<'static, Sqlite>,
    at_hand: matches::AtHand,
}

impl Store {
    pub async fn open(url: &str) -> Result<Self, StartError> {
        let path = match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => PathBuf::from(path),
            Some(("postgres" | "postgresql", _)) => return Err(StartError::Postgres),
            _ => return Err(StartError::DatabaseUrl),
        };
        let lock = Arc::new(lock(&path)?);
        let options = SqliteConnectOptions::new()
            .filename(&path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // In WAL mode, anything less can lose a commit to a power cut.
            .synchronous(SqliteSynchronous::Full)
            // What a player has deleted should not linger in free pages.
            .pragma("secure_delete", "on");
        let pool = |size| SqlitePoolOptions::new().max_connections(size).test_before_acquire(false);
        let writer = pool(1).connect_with(options.clone()).await;
        let writer = writer.map_err(|error| StartError::Database(path.clone(), error.into()))?;
        migrator().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => StartError::Newer(path),
            error => StartError::Database(path, error.into()),
        })?;
        Ok(Self { writer, readers: pool(2).connect_lazy_with(options), lock })
    }

    /// Takes the write lock at once: a transaction that asks for it later can fail halfway.
    pub async fn write(&self) -> sqlx::Result<Tx> {
        self.writer.begin_with("BEGIN IMMEDIATE").await.map(Tx::new)
    }

    /// A snapshot, which never holds up a writer.
    pub async fn read(&self) -> sqlx::Result<Tx> {
        self.readers.begin().await.map(Tx::new)
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.lock.unlock().ok();
    }
}

impl Tx {
    fn new(sql: Transaction<'static, Sqlite>) -> Self {
        Self { sql, at_hand: Default::default() }
    }

    pub async fn now_ms(&mut self) -> sqlx::Result<u64> {
        let sql = "SELECT CAST(unixepoch('subsec') * 1000 AS INTEGER)";
        sqlx::query_scalar(sql).fetch_one(&mut *self.sql).await
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        self.write_matches().await?;
        self.sql.commit().await
    }
}

/// SQLite has no way to wake a second node, so a file is served by one.
fn lock(database: &Path) -> Result<File, StartError> {
    let unusable = |error: std::io::Error| StartError::Database(database.into(), error.into());
    let file = File::create(database.with_added_extension("lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StartError::InUse(database.into())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

// `sqlx::migrate!` would do, at the price of compiling sqlx and SQLite a second time.
fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    Migrator::with_migrations(migrations.collect())
}

fn to_json(value: &impl serde::Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}
