//! Mikla's server: ranked Lingo and live leaderboards.
//!
//! `http` and `socket` check and limit what comes in. `relay` applies the rules of
//! `mikla_core::online` to the rows of `store`, commits, and only then tells the players.

mod config;
mod entropy;
mod http;
mod metrics;
mod outbox;
mod places;
mod relay;
mod socket;
mod store;
mod watch;
mod websocket;

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

pub use config::Config;
use mikla_core::online::{Board, Leaderboard};
pub use store::{CopyError, copy_database};
use tokio::{
    sync::{Mutex, broadcast},
    task::JoinHandle,
    time::timeout,
};

use crate::{
    http::Limits,
    metrics::Metrics,
    places::Places,
    relay::{Job, Jobs, Relay},
    store::{PlayerId, Store},
};

/// How long a stop waits for sockets to close, and then for the database.
const GRACE: Duration = Duration::from_secs(2);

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

/// What every request and socket can reach.
struct Shared {
    store: Store,
    jobs: Jobs,
    changed_boards: broadcast::Sender<Board>,
    /// Leaderboards are read one at a time, which leaves connections free for greetings.
    board_reader: Mutex<()>,
    limits: Limits,
    places: Places,
    metrics: Metrics,
}

impl Shared {
    async fn leaderboard(&self, board: Board, of: Option<PlayerId>) -> sqlx::Result<Leaderboard> {
        let _turn = self.board_reader.lock().await;
        self.store.reader().await?.leaderboard(board, of).await
    }
}

/// A running server.
pub struct Server {
    address: SocketAddr,
    shared: Arc<Shared>,
    http: JoinHandle<()>,
    relay: JoinHandle<()>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let unbound = |error| StartError::Listen(config.listen, error);
        let listener = http::listen(config.listen).map_err(unbound)?;
        let address = listener.local_addr().map_err(unbound)?;
        let (jobs, inbox) = relay::inbox();
        let shared = Arc::new(Shared {
            store: Store::open(&config.database).await?,
            jobs,
            changed_boards: broadcast::channel(64).0,
            board_reader: Mutex::default(),
            limits: Limits::new(&config),
            places: Places::new(config.max_players),
            metrics: Metrics::default(),
        });
        let relay = Relay::new(shared.changed_boards.clone(), shared.metrics.clone());
        let relay = tokio::spawn(relay.run(shared.store.clone(), inbox));
        let http = tokio::spawn(http::serve(listener, http::routes(&shared)));
        tracing::info!(version = env!("CARGO_PKG_VERSION"), port = address.port(), "started");
        Ok(Self { address, shared, http, relay })
    }

    /// The address that is bound, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Commits what has been received, and closes every socket. Open matches go on at another
    /// node, or at the next start.
    pub async fn stop(self) {
        self.http.abort();
        if self.shared.jobs.submit(Job::Stop).await.is_ok() {
            self.relay.await.ok();
        }
        timeout(GRACE, self.shared.places.until_empty()).await.ok();
        timeout(GRACE, self.shared.store.close()).await.ok();
        tracing::info!("stopped");
    }
}
