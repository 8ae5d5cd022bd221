use std::{io, net::SocketAddr, path::PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("give --database as sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")]
    DatabaseUrl,
    #[error("another mikla-server is using {0}")]
    InUse(PathBuf),
    #[error("{0} was written by a newer release, and is left as it is")]
    Newer(PathBuf),
    #[error("cannot use {0}: {1}")]
    Database(PathBuf, Box<dyn std::error::Error + Send + Sync>),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use {0} for HTTPS: {1}")]
    Https(PathBuf, Box<dyn std::error::Error + Send + Sync>),
}

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("copy from sqlite://PATH to postgres://…")]
    Direction,
    #[error("there is no database at {0}")]
    Missing(String),
    #[error("the PostgreSQL database has been used; copy into a new one, with no node running")]
    NotEmpty,
    #[error(transparent)]
    Open(#[from] StartError),
    #[error("nothing was copied: {0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl From<sqlx::Error> for CopyError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}

/// Why a backup was not made or restored.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error("{0} is not a Mikla database")]
    NoDatabase(String),
    #[error("{0} is damaged: {1}")]
    Damaged(PathBuf, String),
    #[error("{0} exists, and is left as it is; give the backup another name")]
    FileExists(PathBuf),
    #[error("{0} exists, and is left as it is; add --replace to set it aside and restore")]
    DatabaseExists(PathBuf),
    #[error(transparent)]
    Open(#[from] StartError),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error("it was not done: {0}")]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<io::Error> for BackupError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    #[error("there is no player {0}; `scores` and `find` list the ids")]
    NoPlayer(i64),
    #[error("player {0} has no entry on {1}")]
    NoEntry(i64, String),
    #[error(transparent)]
    Open(#[from] StartError),
    #[error("it was not done; has this release's server opened the database yet? {0}")]
    Failed(#[from] sqlx::Error),
}
