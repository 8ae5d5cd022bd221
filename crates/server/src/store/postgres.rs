//! The engine that several nodes share.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use sqlx::{
    Connection, PgConnection, PgPool,
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
};
use tokio::{
    sync::Notify,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    db::Db,
    ids::NodeId,
    migrations::{migrator, not_migrated},
    sql::CONNECTIONS,
};
use crate::error::StartError;

const MIGRATIONS: [(&str, &str); 1] =
    [("first", include_str!("../../migrations/postgres/0001_first.sql"))];

/// Each payload is the id of a node that has forwarded messages waiting.
const CHANNEL: &str = "mikla";

const SETTINGS: [(&str, &str); 6] = [
    ("synchronous_commit", "on"),
    // These two take the write lock from a node that has frozen, well within the others' leases.
    ("idle_in_transaction_session_timeout", "3s"),
    ("tcp_user_timeout", "3s"),
    // Every statement looks up a few keys, and would take longer to plan than to run.
    ("plan_cache_mode", "force_generic_plan"),
    ("random_page_cost", "1.1"),
    ("jit", "off"),
];

const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// A listener that receives nothing for this long may have lost its connection unawares.
const QUIET: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Postgres {
    pub pool: PgPool,
}

impl Postgres {
    pub async fn open(url: &str) -> Result<Self, StartError> {
        // The error could quote the password.
        let options: PgConnectOptions = url.parse().map_err(|_| StartError::DatabaseUrl)?;
        let database = options.get_database().unwrap_or(options.get_username());
        let name = format!("the PostgreSQL database {database}");
        let unusable = |error| StartError::Database(name.clone().into(), error);

        // Not through the pool, whose retries would hide the reason for a failure.
        let first = timeout(CONNECT_WITHIN, PgConnection::connect_with(&options)).await;
        let first = first.map_err(|_| unusable("it does not answer".into()))?;
        let mut first = first.map_err(|error| unusable(error.into()))?;
        // The migrator holds a lock of its own, so nodes may start together.
        let migrated = migrator(&MIGRATIONS).run_direct(None, &mut first, false).await;
        migrated.map_err(|error| not_migrated(name, error))?;
        first.close().await.ok();

        Ok(Self { pool: pool(CONNECTIONS, options.application_name("mikla").options(SETTINGS)) })
    }

    pub fn wakeups(&self) -> Wakeups {
        let options = (*self.pool.connect_options()).clone().application_name("mikla wake-ups");
        let mut wakeups = Wakeups::default();
        let signal = wakeups.signal.clone();
        wakeups.listener.spawn(async move {
            loop {
                if let Err(error) = listen(options.clone(), &signal).await {
                    tracing::warn!(%error, "cannot listen for wake-ups");
                    sleep(Duration::from_secs(1)).await;
                }
            }
        });
        wakeups
    }
}

fn pool(size: u32, options: PgConnectOptions) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(CONNECT_WITHIN);
    // Or an outage would end with a warning for every player who had waited.
    pool.acquire_slow_threshold(2 * CONNECT_WITHIN).connect_lazy_with(options)
}

/// Hints that messages were forwarded to a node. Some may be lost: a node also looks ten times a second.
#[derive(Default)]
pub struct Wakeups {
    signal: Arc<Signal>,
    /// Dropping the set ends its task.
    listener: JoinSet<()>,
}

#[derive(Default)]
struct Signal {
    node: AtomicI64,
    notify: Notify,
}

impl Wakeups {
    pub async fn for_node(&self, node: Option<NodeId>) {
        self.signal.node.store(node.map_or(0, |node| node.0), Ordering::Relaxed);
        self.signal.notify.notified().await;
    }
}

/// Returns when a new connection is called for.
async fn listen(options: PgConnectOptions, signal: &Signal) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(&pool(1, options)).await?;
    listener.eager_reconnect(false);
    listener.listen(CHANNEL).await?;
    while let Ok(received) = timeout(QUIET, listener.try_recv()).await
        && let Some(notification) = received?
    {
        if notification.payload().parse() == Ok(signal.node.load(Ordering::Relaxed)) {
            signal.notify.notify_one();
        }
    }
    Ok(())
}

impl Db {
    /// Takes effect at the commit.
    pub(super) async fn wake(&mut self, node: NodeId) -> sqlx::Result<()> {
        let values = [CHANNEL.into(), node.0.to_string().into()];
        self.sql.run_on_postgres("SELECT pg_notify($1, $2)", values).await
    }
}
