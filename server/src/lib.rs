//! Mikla's server: ranked Lingo and live leaderboards.
//!
//! `http` and `socket` check and limit what comes in. `relay` applies the rules of
//! `mikla_core::online` to the rows of `store`, commits, and only then tells the players.

mod config;
mod entropy;
mod http;
mod metrics;
mod outbox;
mod relay;
mod socket;
mod store;
mod watch;

use std::{io, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
pub use config::Config;
use tokio::{
    net::{TcpListener, TcpSocket},
    sync::{Semaphore, broadcast, mpsc, oneshot},
    task::JoinHandle,
    time::timeout,
};

use crate::{
    http::Limits,
    metrics::Metrics,
    relay::{Job, Relay},
    store::Store,
};

/// Sockets wait to be read while this many jobs wait for the relay.
const WAITING_JOBS: usize = 4096;
/// How long a stop waits for requests to finish, and then for sockets to close.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("this release has no PostgreSQL support: give --database as sqlite://PATH")]
    Postgres,
    #[error("give --database as sqlite://PATH")]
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
    jobs: mpsc::Sender<Job>,
    changed_boards: broadcast::Sender<mikla_core::online::Board>,
    limits: Limits,
    /// A permit for each socket that may be open.
    places: Arc<Semaphore>,
    metrics: Metrics,
}

/// A running server.
pub struct Server {
    address: SocketAddr,
    max_players: u32,
    shared: Arc<Shared>,
    stop_http: oneshot::Sender<()>,
    http: JoinHandle<io::Result<()>>,
    relay: JoinHandle<()>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let unbound = |error| StartError::Listen(config.listen, error);
        let listener = listen(config.listen).map_err(unbound)?;
        let address = listener.local_addr().map_err(unbound)?;
        let store = Store::open(&config.database).await?;

        let (jobs, waiting_jobs) = mpsc::channel(WAITING_JOBS);
        let (changed_boards, _) = broadcast::channel(64);
        let metrics = Metrics::default();
        let relay = Relay::new(store.clone(), changed_boards.clone(), metrics.clone());
        let places = Arc::new(Semaphore::new(config.max_players as usize));
        let limits = Limits::new(&config);
        let shared = Arc::new(Shared { store, jobs, changed_boards, limits, places, metrics });

        let listener = listener.tap_io(|stream| {
            if let Err(error) = stream.set_nodelay(true) {
                tracing::debug!(%error, "a connection keeps Nagle's delay");
            }
        });
        let routes = http::routes(&shared).into_make_service_with_connect_info::<SocketAddr>();
        let (stop_http, stopped) = oneshot::channel();
        let http = axum::serve(listener, routes).with_graceful_shutdown(async {
            stopped.await.ok();
        });
        tracing::info!(version = env!("CARGO_PKG_VERSION"), port = address.port(), "started");
        Ok(Self {
            address,
            max_players: config.max_players,
            shared,
            stop_http,
            http: tokio::spawn(http.into_future()),
            relay: tokio::spawn(relay.run(waiting_jobs)),
        })
    }

    /// The address that is bound, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Commits what has been received, and closes every socket. Open matches go on at the next
    /// start.
    pub async fn stop(self) {
        drop(self.stop_http);
        timeout(GRACE, self.http).await.ok();
        if self.shared.jobs.send(Job::Stop).await.is_ok() {
            self.relay.await.ok();
        }
        timeout(GRACE, self.shared.places.acquire_many(self.max_players)).await.ok();
        self.shared.store.close().await;
        tracing::info!("stopped");
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for old connections to time out. On Windows it never has to.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Unset, the kernel keeps megabytes for a client that does not read.
    socket.set_send_buffer_size(64 * 1024)?;
    socket.bind(address)?;
    socket.listen(4096)
}
