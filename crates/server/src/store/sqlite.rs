//! The embedded engine: one file, served by one node.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    sync::Arc,
};

use sqlx::{
    SqlitePool,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    migrations::{migrator, not_migrated},
    sql::CONNECTIONS,
};
use crate::error::StartError;

const MIGRATIONS: [(&str, &str); 2] = [
    ("first", include_str!("../../migrations/sqlite/0001_first.sql")),
    ("nodes", include_str!("../../migrations/sqlite/0002_nodes.sql")),
];

#[derive(Clone)]
pub struct Sqlite {
    pub pool: SqlitePool,
    lock: Arc<File>,
}

impl Sqlite {
    pub async fn open(path: PathBuf) -> Result<Self, StartError> {
        let unusable = |error: sqlx::Error| StartError::Database(path.clone(), error.into());
        let lock = Arc::new(lock(&path)?);
        let options = SqliteConnectOptions::new()
            .filename(&path)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            // In WAL mode, anything less can lose a commit to a power cut.
            .synchronous(SqliteSynchronous::Full)
            // What a player has deleted should not linger in free pages.
            .pragma("secure_delete", "on")
            .pragma("temp_store", "memory");
        let pool = SqlitePoolOptions::new().max_connections(CONNECTIONS).test_before_acquire(false);
        let pool = pool.connect_with(options).await.map_err(unusable)?;
        let migrated = migrator(&MIGRATIONS).run(&pool).await;
        migrated.map_err(|error| not_migrated(path.display().to_string(), error))?;
        // The lock shows that no earlier node lives, so its lease need not be waited out.
        sqlx::query("UPDATE nodes SET renewed_at = 0").execute(&pool).await.map_err(unusable)?;
        Ok(Self { pool, lock })
    }

    pub async fn close(&self) {
        self.pool.close().await;
        self.lock.unlock().ok();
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
