//! The engine that several nodes share.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use sqlx::{
    AssertSqlSafe, Connection, Executor, PgConnection, PgPool,
    migrate::{Migrate, MigrateError},
    postgres::{PgConnectOptions, PgListener, PgPoolOptions},
    query_scalar,
};
use tokio::{
    sync::Notify,
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    db::Db,
    ids::NodeId,
    migrations::{MERGE_RECORDS, POSTGRES, SECOND_RECORD, migrate},
    sql::{CONNECTIONS, LOCK_TIMEOUT},
};
use crate::error::StartError;

/// Each payload is the id of a node that has forwarded messages waiting.
const CHANNEL: &str = "mikla";

/// Sent as statements, since PgBouncer refuses settings in the start-up message.
const SETTINGS: &str = "SET synchronous_commit = on;
    -- These two take the write lock from a node that has frozen, well within the others' leases.
    SET idle_in_transaction_session_timeout = '3s';
    SET tcp_user_timeout = '3s';
    -- Every statement looks up a few keys, and would take longer to plan than to run.
    SET plan_cache_mode = force_generic_plan;
    SET random_page_cost = 1.1;
    SET jit = off;";

const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// A listener that receives nothing for this long may have lost its connection unawares.
const QUIET: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Postgres {
    pub pool: PgPool,
    pub location: String,
    pub is_new: bool,
}

/// One connection with the server's default settings, to a database that is left as it is.
pub struct Direct {
    pub connection: PgConnection,
    pub location: String,
    options: PgConnectOptions,
}

impl Direct {
    pub async fn connect(url: &str) -> Result<Self, StartError> {
        // The error could quote the password.
        let options: PgConnectOptions = url.parse().map_err(|_| StartError::DatabaseUrl)?;
        // PgBouncer refuses this setting too, and no column is a float.
        let options = options.extra_float_digits(None);
        let database = options.get_database().unwrap_or(options.get_username());
        let (host, port) = (options.get_host(), options.get_port());
        let location = format!("the PostgreSQL database {database} at {host}:{port}");
        let unusable = |error| StartError::Database(location.clone().into(), error);

        let connection = timeout(CONNECT_WITHIN, PgConnection::connect_with(&options)).await;
        let connection = connection.map_err(|_| unusable("it does not answer".into()))?;
        let connection = connection.map_err(|error| unusable(error.into()))?;
        Ok(Self { connection, location, options })
    }

    pub fn into_pool(self) -> PgPool {
        pool(1, self.options)
    }
}

pub async fn has_table(connection: &mut PgConnection, table: &str) -> sqlx::Result<bool> {
    query_scalar("SELECT to_regclass($1) IS NOT NULL").bind(table).fetch_one(connection).await
}

impl Postgres {
    pub async fn open(url: &str) -> Result<Self, StartError> {
        // Not through the pool, whose retries would hide the reason for a failure.
        let Direct { mut connection, location, options } = Direct::connect(url).await?;
        let is_new = !has_table(&mut connection, "players")
            .await
            .map_err(|error| StartError::Database(location.clone().into(), error.into()))?;
        merge_records(&mut connection)
            .await
            .map_err(|error| StartError::Database(location.clone().into(), error.into()))?;
        migrate(&POSTGRES, &mut connection, &location).await?;
        connection.close().await.ok();
        Ok(Self { pool: pool(CONNECTIONS, options.application_name("mikla")), location, is_new })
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

/// Under the migrator's lock, since nodes may start together.
async fn merge_records(connection: &mut PgConnection) -> Result<(), MigrateError> {
    connection.lock().await?;
    if has_table(connection, SECOND_RECORD).await? {
        // Statements that are sent together are one transaction.
        connection.execute(MERGE_RECORDS).await?;
    }
    connection.unlock().await
}

fn pool(size: u32, options: PgConnectOptions) -> PgPool {
    let pool = PgPoolOptions::new().max_connections(size).acquire_timeout(CONNECT_WITHIN);
    let pool = pool.after_connect(|connection, _| {
        let settings = format!("{SETTINGS} SET lock_timeout = {}", LOCK_TIMEOUT.as_millis());
        Box::pin(async move { connection.execute(AssertSqlSafe(settings)).await.map(drop) })
    });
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
