//! The embedded engine: one file, served by one node.

use std::{
    fs::{File, TryLockError},
    path::{self, Path},
    sync::Arc,
};

use sqlx::{
    AssertSqlSafe, SqliteConnection, SqlitePool, query, query_scalar, raw_sql,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{
    migrations::{MERGE_RECORDS, SECOND_RECORD, SQLITE, migrate},
    sql::{CONNECTIONS, LOCK_TIMEOUT},
};
use crate::error::StartError;

#[derive(Clone)]
pub struct Sqlite {
    pub pool: SqlitePool,
    pub location: String,
    pub is_new: bool,
    lock: Option<Arc<File>>,
}

impl Sqlite {
    pub async fn open(path: &Path) -> Result<Self, StartError> {
        let unusable = |error: sqlx::Error| StartError::Database(path.into(), error.into());
        let lock = Some(Arc::new(lock(path)?));
        let Self { pool, location, .. } = Self::connect(path, true).await?;

        let mut first = pool.acquire().await.map_err(unusable)?;
        let is_new = !has_table(&mut first, "players").await.map_err(unusable)?;
        if has_table(&mut first, SECOND_RECORD).await.map_err(unusable)? {
            let merge = AssertSqlSafe(format!("BEGIN IMMEDIATE; {MERGE_RECORDS}; COMMIT"));
            raw_sql(merge).execute(&mut *first).await.map_err(unusable)?;
        }
        migrate(&SQLITE, &mut *first, &path.display().to_string()).await?;
        // The lock shows that no earlier node lives, so its lease need not be waited out.
        query("UPDATE nodes SET renewed_at = 0").execute(&mut *first).await.map_err(unusable)?;
        Ok(Self { pool, location, is_new, lock })
    }

    /// Opens the file as it is, beside any server that has it.
    pub async fn connect(path: &Path, may_create: bool) -> Result<Self, StartError> {
        let options = SqliteConnectOptions::new()
            .filename(path)
            .create_if_missing(may_create)
            .busy_timeout(LOCK_TIMEOUT)
            .journal_mode(SqliteJournalMode::Wal)
            // In WAL mode, anything less can lose a commit to a power cut.
            .synchronous(SqliteSynchronous::Full)
            // On macOS, fsync alone leaves it in the drive's cache. This covers checkpoints too.
            .pragma("fullfsync", "on")
            // What a player has deleted should not linger in free pages.
            .pragma("secure_delete", "on")
            .pragma("temp_store", "memory");
        let pool = SqlitePoolOptions::new().max_connections(CONNECTIONS).test_before_acquire(false);
        let pool = pool.connect_with(options).await;
        let pool = pool.map_err(|error| StartError::Database(path.into(), error.into()))?;
        let location = path::absolute(path).unwrap_or_else(|_| path.into()).display().to_string();
        Ok(Self { pool, location, is_new: false, lock: None })
    }

    pub async fn close(&self) {
        self.pool.close().await;
        self.lock.as_deref().map(File::unlock);
    }
}

async fn has_table(connection: &mut SqliteConnection, table: &str) -> sqlx::Result<bool> {
    let sql = "SELECT count(*) > 0 FROM sqlite_schema WHERE name = $1";
    query_scalar(sql).bind(table).fetch_one(connection).await
}

/// SQLite has no way to wake a second node, so a file is served by one.
pub fn lock(database: &Path) -> Result<File, StartError> {
    let unusable = |error: std::io::Error| StartError::Database(database.into(), error.into());
    let file = File::create(database.with_added_extension("lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StartError::InUse(database.into())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

/// Moves the log into the file and truncates it. Moves wait meanwhile, so it soon gives up.
pub async fn empty_log(connection: &mut SqliteConnection) -> sqlx::Result<bool> {
    query("PRAGMA busy_timeout = 20").persistent(false).execute(&mut *connection).await?;
    let is_blocked =
        query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_all(&mut *connection).await;
    let as_before = format!("PRAGMA busy_timeout = {}", LOCK_TIMEOUT.as_millis());
    query(AssertSqlSafe(as_before)).persistent(false).execute(connection).await?;
    is_blocked.map(|rows: Vec<bool>| rows == [false])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_is_synced_past_the_drive_s_cache() {
        let folder = tempfile::tempdir().unwrap();
        let pool = Sqlite::open(&folder.path().join("mikla.db")).await.unwrap().pool;
        for (pragma, expected) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            assert_eq!(query_scalar::<_, i64>(pragma).fetch_one(&pool).await.unwrap(), expected);
        }
    }
}
