use sqlx::Result;

use super::{
    db::{Cache, Db},
    sql::Connection,
    sqlite,
};

impl Db {
    /// Waits for the write lock, and gives the database's time in milliseconds since 1970.
    pub async fn begin(&mut self) -> Result<u64> {
        self.sql.begin().await
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.flush().await?;
        self.cache = Cache::default();
        self.sql.run("COMMIT", []).await.map(drop)
    }

    pub async fn rollback(&mut self) -> Result<()> {
        self.cache = Cache::default();
        self.sql.script("ROLLBACK").await
    }

    pub async fn savepoint(&mut self) -> Result<()> {
        self.flush().await?;
        self.sql.script("SAVEPOINT step").await
    }

    /// Writes the cache first, so that a change that cannot be written fails its own step.
    pub async fn release_savepoint(&mut self) -> Result<()> {
        self.flush().await?;
        self.sql.script("RELEASE step").await
    }

    pub async fn rollback_to_savepoint(&mut self) -> Result<()> {
        self.cache = Cache::default();
        self.sql.script("ROLLBACK TO step; RELEASE step").await
    }

    /// Between transactions: empties SQLite's write-ahead log, which has old copies of deleted rows.
    /// False if a reader is in the way.
    pub async fn empty_log(&mut self) -> Result<bool> {
        match &mut self.sql {
            Connection::Sqlite(connection) => sqlite::empty_log(connection).await,
            Connection::Postgres(_) => Ok(true),
        }
    }

    /// On SQLite, less the free pages.
    pub async fn size_bytes(&mut self) -> Result<u64> {
        let sql = match self.sql {
            Connection::Sqlite(_) => {
                "SELECT (page_count - freelist_count) * page_size
                 FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
            }
            Connection::Postgres(_) => "SELECT pg_database_size(current_database())",
        };
        Ok(self.sql.number(sql, []).await?.cast_unsigned())
    }

    /// Called now and then: PostgreSQL would go on scanning a table that was empty at first.
    pub async fn discard_plans(&mut self) -> Result<()> {
        self.sql.run_on_postgres("DISCARD PLANS", []).await
    }

    pub(super) async fn flush(&mut self) -> Result<()> {
        self.write_accounts().await?;
        self.write_parties().await?;
        self.write_matches().await
    }
}
