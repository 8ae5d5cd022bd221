use std::{io, net::SocketAddr, path::PathBuf};

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
}
