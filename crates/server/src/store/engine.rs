//! Opens either engine, and hands out its connections.

use sqlx::Result;

use super::{
    db::{Cache, Db},
    postgres::{Postgres, Wakeups},
    sql::Connection,
    sqlite::Sqlite,
};
use crate::error::StartError;

#[derive(Clone)]
pub struct Store(pub(super) Engine);

#[derive(Clone)]
pub(super) enum Engine {
    Sqlite(Sqlite),
    Postgres(Postgres),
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
        Ok(Db { sql, cache: Cache::default() })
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
