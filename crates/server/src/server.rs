use std::{net::SocketAddr, sync::Arc, time::Duration};

use tokio::{
    sync::{Mutex, broadcast},
    task::JoinHandle,
    time::timeout,
};

use crate::{
    capacity::Capacity,
    config::Config,
    error::StartError,
    http,
    limits::Limits,
    metrics::Metrics,
    relay::{self, Job, Relay},
    state::AppState,
    store::Store,
};

/// How long a stop waits for sockets to close, and then for the database.
const GRACE: Duration = Duration::from_secs(2);

/// A running server.
pub struct Server {
    address: SocketAddr,
    state: Arc<AppState>,
    http: JoinHandle<()>,
    relay: JoinHandle<()>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let unbound = |error| StartError::Listen(config.listen, error);
        let listener = http::listen(config.listen).map_err(unbound)?;
        let address = listener.local_addr().map_err(unbound)?;
        let (jobs, receiver) = relay::job_queue();
        let state = Arc::new(AppState {
            store: Store::open(&config.database).await?,
            jobs,
            changed_leaderboards: broadcast::channel(64).0,
            leaderboard_reader: Mutex::default(),
            limits: Limits::new(&config),
            capacity: Capacity::new(config.max_players),
            metrics: Metrics::default(),
        });
        let relay = Relay::new(state.changed_leaderboards.clone(), state.metrics.clone());
        let relay = tokio::spawn(relay.run(state.store.clone(), receiver));
        let http = tokio::spawn(http::serve(listener, http::routes(&state)));
        tracing::info!(version = env!("CARGO_PKG_VERSION"), port = address.port(), "started");
        Ok(Self { address, state, http, relay })
    }

    /// The address that is bound, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Commits what has been received, and closes every socket. Open matches go on at another
    /// node, or at the next start.
    pub async fn stop(self) {
        self.http.abort();
        if self.state.jobs.submit(Job::Stop).await.is_ok() {
            self.relay.await.ok();
        }
        timeout(GRACE, self.state.capacity.wait_until_empty()).await.ok();
        timeout(GRACE, self.state.store.close()).await.ok();
        tracing::info!("stopped");
    }
}
