use std::{net::SocketAddr, sync::Arc, time::Duration};

use tokio::{sync::Mutex, task::JoinHandle, time::timeout};

use crate::{
    capacity::Capacity,
    config::Config,
    error::StartError,
    http, leaderboards,
    limits::Limits,
    metrics::Metrics,
    relay::{self, Job, Policy, Relay},
    state::AppState,
    store::Store,
};

/// How long a stop waits for sockets to close, and then for the database.
const GRACE: Duration = Duration::from_secs(2);
const LAST_COMMIT_WITHIN: Duration = Duration::from_secs(15);

/// A running server.
pub struct Server {
    address: SocketAddr,
    state: Arc<AppState>,
    http: JoinHandle<()>,
    relay: JoinHandle<()>,
    broadcaster: JoinHandle<()>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let unbound = |error| StartError::Listen(config.listen, error);
        let listener = http::listen(config.listen).map_err(unbound)?;
        let address = listener.local_addr().map_err(unbound)?;
        let store = Store::open(&config.database).await?;
        let (location, id) = (store.location(), store.id());
        if store.is_new() {
            let advice =
                "if players were expected, stop and check --database and the working folder";
            tracing::warn!(location, id, "made a new, empty database; {advice}");
        } else {
            tracing::info!(location, id, "opened the database");
        }

        let metrics = Metrics::new(store.unreadable_rows());
        let (jobs, receiver) = relay::job_queue();
        let (leaderboards, broadcaster) = leaderboards::channel();
        let relay = Relay::new(policy(&config), leaderboards.clone(), metrics.clone());
        let relay = tokio::spawn(relay.run(store.clone(), receiver));
        let broadcaster = tokio::spawn(broadcaster.run(store.clone(), metrics.clone()));
        let state = Arc::new(AppState {
            store,
            jobs,
            leaderboards,
            leaderboard_reader: Mutex::default(),
            limits: Limits::new(&config),
            capacity: Capacity::new(config.max_players),
            metrics,
        });
        let http = tokio::spawn(http::serve(listener, http::routes(&state)));
        tracing::info!(version = env!("CARGO_PKG_VERSION"), port = address.port(), "started");
        Ok(Self { address, state, http, relay, broadcaster })
    }

    /// The address that is bound, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Commits what has been received, and closes every socket. Open matches go on at another
    /// node, or at the next start.
    pub async fn stop(self) {
        self.http.abort();
        self.broadcaster.abort();
        let relay = self.relay.abort_handle();
        let committed = async {
            if self.state.jobs.submit(Job::Stop).await.is_ok() {
                self.relay.await.ok();
            }
        };
        if timeout(LAST_COMMIT_WITHIN, committed).await.is_err() {
            tracing::warn!("the database is still busy; clients will send their requests again");
            relay.abort();
        }
        timeout(GRACE, self.state.capacity.wait_until_empty()).await.ok();
        timeout(GRACE, self.state.store.close()).await.ok();
        tracing::info!("stopped");
    }
}

fn policy(config: &Config) -> Policy {
    let days = Some(u64::from(config.expire_unplayed_days)).filter(|&days| days > 0);
    Policy {
        quota_bytes: u64::from(config.max_database_mb.get()) << 20,
        expire_after_ms: days.map(|days| days * 86_400_000),
    }
}
