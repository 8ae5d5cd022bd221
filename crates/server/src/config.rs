use std::{net::SocketAddr, num::NonZeroU32};

/// Mikla's server: ranked Lingo, live leaderboards and sync.
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "mikla-server", version)]
pub struct Config {
    /// The address to serve on; port 0 takes any free port
    #[arg(long, env = "MIKLA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:7878")]
    pub(crate) listen: SocketAddr,

    /// sqlite://PATH for one node, or postgres://… for any number
    #[arg(long, env = "MIKLA_DATABASE", value_name = "URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://mikla.db")]
    pub(crate) database: String,

    /// The number of proxies in front of the server that each add to X-Forwarded-For
    #[arg(long, env = "MIKLA_PROXIES", value_name = "N", default_value_t = 0)]
    pub(crate) proxies: usize,

    /// With this many connected, only those who return to an open match are let in
    #[arg(long, env = "MIKLA_MAX_PLAYERS", value_name = "N", default_value_t = 16_000)]
    pub(crate) max_players: u32,

    /// The database's quota in MiB. Sync stops at nine tenths of it, and registration at the whole
    #[arg(long, env = "MIKLA_MAX_DATABASE_MB", value_name = "N", default_value = "32768")]
    pub(crate) max_database_mb: NonZeroU32,

    /// Remove a player who never played after this many days away; 0 removes nobody
    #[arg(long, env = "MIKLA_EXPIRE_UNPLAYED_DAYS", value_name = "N", default_value_t = 180)]
    pub(crate) expire_unplayed_days: u32,

    /// HTTP requests and new sockets from one address
    #[arg(long, env = "MIKLA_REQUESTS_PER_MINUTE", value_name = "N", default_value = "1200")]
    pub(crate) requests_per_minute: NonZeroU32,

    /// Registrations from one address
    #[arg(long, env = "MIKLA_NEW_PLAYERS_PER_HOUR", value_name = "N", default_value = "200")]
    pub(crate) new_players_per_hour: NonZeroU32,

    /// Link codes and recovery keys tried from one address
    #[arg(long, env = "MIKLA_LINKS_PER_HOUR", value_name = "N", default_value = "100")]
    pub(crate) links_per_hour: NonZeroU32,

    /// Messages on one socket
    #[arg(long, env = "MIKLA_MESSAGES_PER_SECOND", value_name = "N", default_value = "30")]
    pub(crate) messages_per_second: NonZeroU32,
}
