use std::{net::SocketAddr, sync::Arc, time::Duration};

use mikla_core::online::{
    DatabaseId,
    wire::{About, PROTOCOL},
};
use tokio::{net::TcpListener, sync::Mutex, task::JoinHandle, time::timeout};

use crate::{
    capacity::Capacity,
    config::Config,
    error::StartError,
    feeds,
    http::{self, Certificate},
    limits::Limits,
    metrics::Metrics,
    push,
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
    is_secure: bool,
    state: Arc<AppState>,
    relay: JoinHandle<()>,
    /// All but the relay, which has something to finish.
    tasks: Vec<JoinHandle<()>>,
}

impl Server {
    pub async fn start(config: Config) -> Result<Self, StartError> {
        let certificate = Certificate::of(&config)?;
        let (listener, address) = listen(config.listen)?;
        let redirect = redirect(&config, address)?;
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
        let (feeds, broadcasters) = feeds::channel(&metrics);
        let mut relay = Relay::new(policy(&config), feeds.clone(), metrics.clone());
        let (mut tasks, services) = (Vec::new(), config.push_services());
        if !services.is_empty() {
            match push::start(services, config.contact.as_deref(), &store, jobs.clone()).await {
                Ok((pushes, sender)) => {
                    relay.send_pushes(pushes);
                    tasks.push(tokio::spawn(sender));
                }
                Err(error) => tracing::error!(%error, "serving without Web Push"),
            }
        }
        let relay = tokio::spawn(relay.run(store.clone(), receiver));
        let state = Arc::new(AppState {
            about: about(&config, &store, address, certificate.as_ref()),
            store,
            jobs,
            feeds,
            leaderboard_reader: Mutex::default(),
            limits: Limits::new(&config),
            capacity: Capacity::new(config.max_players),
            metrics,
        });
        let (routes, tls) = (http::routes(&state), certificate.as_ref().map(Certificate::tls));
        let is_secure = tls.as_ref().is_some_and(|tls| !tls.is_optional);
        let routes = if is_secure { http::secure(routes) } else { routes };
        tasks.push(tokio::spawn(http::serve(listener, routes, tls)));
        tasks.extend(broadcasters.map(|it| tokio::spawn(it.run(state.store.clone()))));
        tasks.extend(redirect.map(tokio::spawn));
        tasks.extend(certificate.map(|certificate| tokio::spawn(certificate.keep_renewing())));
        tracing::info!(version = env!("CARGO_PKG_VERSION"), port = address.port(), "started");
        Ok(Self { address, is_secure, state, relay, tasks })
    }

    /// The address that is bound, with its real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// That address, with `http` or `https`.
    pub fn url(&self) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.address)
    }

    pub(crate) fn store(&self) -> &Store {
        &self.state.store
    }

    /// Commits what has been received, and closes every socket. Open matches go on at another
    /// node, or at the next start.
    pub async fn stop(self) {
        self.tasks.iter().for_each(JoinHandle::abort);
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

fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr), StartError> {
    let unbound = |error| StartError::Listen(address, error);
    let listener = http::listen(address).map_err(unbound)?;
    let bound = listener.local_addr().map_err(unbound)?;
    Ok((listener, bound))
}

/// Binds the port of plain HTTP, if there is to be one, and gives what serves it.
fn redirect(
    config: &Config,
    secure: SocketAddr,
) -> Result<Option<impl Future<Output = ()> + use<>>, StartError> {
    let usual = (secure.port() == 443).then(|| SocketAddr::new(secure.ip(), 80));
    let (Some(domain), Some(address)) =
        (&config.https.domain, config.https.redirect_listen.or(usual))
    else {
        return Ok(None);
    };
    Ok(Some(http::serve(listen(address)?.0, http::redirect_to(domain, secure.port()), None)))
}

fn about(config: &Config, store: &Store, address: SocketAddr, tls: Option<&Certificate>) -> About {
    let given = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
    let local_address = |host| format!("http://{host}:{}", address.port());
    About {
        protocol: PROTOCOL,
        version: env!("CARGO_PKG_VERSION").into(),
        database: DatabaseId(store.id().into()),
        name: given(&config.name),
        contact: given(&config.contact),
        local_address: config.hosted_as.as_ref().map(local_address),
        certificate: tls.and_then(|certificate| certificate.fingerprint.clone()),
    }
}

fn policy(config: &Config) -> Policy {
    let days = Some(u64::from(config.expire_unplayed_days)).filter(|&days| days > 0);
    Policy {
        quota_bytes: u64::from(config.max_database_mb.get()) << 20,
        expire_after_ms: days.map(|days| days * 86_400_000),
    }
}
