use sqlx::Result;

use super::db::{Cache, Db};

impl Db {
    /// Waits for the write lock, and gives the database's time in milliseconds since 1970.
    pub async fn begin(&mut self) -> Result<u64> {
        self.sql.begin().await
    }

    pub async fn commit(&mut self) -> Result<()> {
        self.flush().await?;
        self.cache = Cache::default();
        self.sql.commit().await
    }

    /// Called now and then: PostgreSQL would go on scanning a table that was empty at first.
    pub async fn discard_plans(&mut self) -> Result<()> {
        self.sql.run_on_postgres("DISCARD PLANS", []).await
    }

    pub(super) async fn flush(&mut self) -> Result<()> {
        self.write_accounts().await?;
        self.write_matches().await
    }
}
