//! Opens either engine, and hands out its connections.

use std::{path::Path, sync::Arc};

use sqlx::Result;

use super::{
    db::{Cache, Db},
    postgres::{Postgres, Wakeups},
    sql::Connection,
    sqlite::Sqlite,
    unreadable::UnreadableRows,
};
use crate::{error::StartError, metrics::CountsByLabel};

#[derive(Clone)]
pub struct Store {
    pub(super) engine: Engine,
    id: Arc<str>,
    unreadable: UnreadableRows,
}

#[derive(Clone)]
pub(super) enum Engine {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

pub(super) enum Url<'a> {
    Sqlite(&'a Path),
    Postgres(&'a str),
}

impl<'a> Url<'a> {
    pub fn parse(url: &'a str) -> Result<Self, StartError> {
        match url.split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::Sqlite(Path::new(path))),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url)),
            _ => Err(StartError::DatabaseUrl),
        }
    }
}

impl Store {
    /// Makes the database if there is none, and migrates an older one.
    pub async fn open(url: &str) -> Result<Self, StartError> {
        Self::on(match Url::parse(url)? {
            Url::Sqlite(path) => Engine::Sqlite(Sqlite::open(path).await?),
            Url::Postgres(url) => Engine::Postgres(Postgres::open(url).await?),
        })
        .await
    }

    /// Opens a database that a server may be serving.
    pub async fn open_beside_server(url: &str) -> Result<Self, StartError> {
        match Url::parse(url)? {
            Url::Sqlite(path) => {
                Self::on(Engine::Sqlite(Sqlite::connect(path, false).await?)).await
            }
            Url::Postgres(_) => Self::open(url).await,
        }
    }

    async fn on(engine: Engine) -> Result<Self, StartError> {
        let mut store = Self { engine, id: Arc::default(), unreadable: UnreadableRows::default() };
        let id = async {
            let ids = store.reader().await?.sql.column("SELECT id FROM database_id", []).await;
            ids?.pop().map(|id: String| id.into()).ok_or(sqlx::Error::RowNotFound)
        };
        let id = id.await;
        store.id =
            id.map_err(|error| StartError::Database(store.location().into(), error.into()))?;
        Ok(store)
    }

    /// 32 random hexadecimal digits, which a backup and a copy keep.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The file's whole path, or the name and host of a PostgreSQL database.
    pub fn location(&self) -> &str {
        match &self.engine {
            Engine::Sqlite(engine) => &engine.location,
            Engine::Postgres(engine) => &engine.location,
        }
    }

    /// Whether [`open`](Self::open) made it.
    pub fn is_new(&self) -> bool {
        match &self.engine {
            Engine::Sqlite(engine) => engine.is_new,
            Engine::Postgres(engine) => engine.is_new,
        }
    }

    pub fn unreadable_rows(&self) -> CountsByLabel {
        self.unreadable.counts.clone()
    }

    /// Dropping it closes it, which rolls back its open transaction.
    pub async fn writer(&self) -> Result<Db> {
        let mut db = self.reader().await?;
        db.sql.close_on_drop();
        Ok(db)
    }

    /// Reads what is committed, and never holds up a writer.
    pub async fn reader(&self) -> Result<Db> {
        let sql = match &self.engine {
            Engine::Sqlite(engine) => Connection::Sqlite(engine.pool.acquire().await?),
            Engine::Postgres(engine) => Connection::Postgres(engine.pool.acquire().await?),
        };
        let (unreadable, id) = (self.unreadable.clone(), self.id.clone());
        Ok(Db { sql, cache: Cache::default(), unreadable, id })
    }

    pub fn wakeups(&self) -> Wakeups {
        match &self.engine {
            Engine::Sqlite(_) => Wakeups::default(),
            Engine::Postgres(engine) => engine.wakeups(),
        }
    }

    pub async fn close(&self) {
        match &self.engine {
            Engine::Sqlite(engine) => engine.close().await,
            Engine::Postgres(engine) => engine.pool.close().await,
        }
    }
}
