use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
};

use clap::builder::ArgPredicate::IsPresent;
use ipnet::IpNet;
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;

use crate::push::Services;

/// Mikla's server: ranked Lingo, live leaderboards and sync.
#[derive(Clone, Debug, clap::Parser)]
#[command(name = "mikla-server", version)]
pub struct Config {
    /// The address to serve on; port 0 takes any free port. With --domain, 0.0.0.0:443
    #[arg(long, env = "MIKLA_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:7878")]
    #[arg(default_value_if("domain", IsPresent, "0.0.0.0:443"))]
    pub(crate) listen: SocketAddr,

    /// sqlite://PATH for one node, or postgres://… for any number
    #[arg(long, env = "MIKLA_DATABASE", value_name = "URL", hide_env_values = true)]
    #[arg(default_value = "sqlite://mikla.db")]
    pub(crate) database: String,

    /// What players are told that this server is called
    #[arg(long, env = "MIKLA_NAME", value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) name: Option<String>,

    /// How to reach you, for the privacy page
    #[arg(long, env = "MIKLA_CONTACT", value_name = "TEXT")]
    pub(crate) contact: Option<String>,

    /// For the app's "Host on this computer": the .local name that it announces
    #[arg(long, value_name = "NAME", value_parser = domain, hide = true)]
    pub(crate) hosted_as: Option<String>,

    /// The number of proxies in front of the server that each add to X-Forwarded-For
    #[arg(long, env = "MIKLA_PROXIES", value_name = "N", default_value_t = 0)]
    pub(crate) proxies: usize,

    /// Who may read /metrics beside this machine: addresses or networks, such as 10.0.0.0/8
    #[arg(long, env = "MIKLA_METRICS_FROM", value_name = "NET", value_delimiter = ',')]
    #[arg(value_parser = network)]
    pub(crate) metrics_from: Vec<IpNet>,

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
    #[arg(long, env = "MIKLA_REQUESTS_PER_MINUTE", value_name = "N", default_value = "6000")]
    pub(crate) requests_per_minute: NonZeroU32,

    /// Registrations from one address
    #[arg(long, env = "MIKLA_NEW_PLAYERS_PER_HOUR", value_name = "N", default_value = "2000")]
    pub(crate) new_players_per_hour: NonZeroU32,

    /// Link codes and recovery keys tried from one address
    #[arg(long, env = "MIKLA_LINKS_PER_HOUR", value_name = "N", default_value = "100")]
    pub(crate) links_per_hour: NonZeroU32,

    /// Codes of groups, rooms and invitations tried from one address
    #[arg(long, env = "MIKLA_JOINS_PER_HOUR", value_name = "N", default_value = "2000")]
    pub(crate) joins_per_hour: NonZeroU32,

    /// Messages on one socket
    #[arg(long, env = "MIKLA_MESSAGES_PER_SECOND", value_name = "N", default_value = "30")]
    pub(crate) messages_per_second: NonZeroU32,

    /// The hosts that Web Push may go to, with commas: browsers, none, or others such as
    /// *.push.example [default: browsers with HTTPS or --proxies, and otherwise none]
    #[arg(long, env = "MIKLA_PUSH_SERVICES", value_name = "HOSTS")]
    push_services: Option<Services>,

    #[command(flatten, next_help_heading = "HTTPS")]
    pub(crate) https: Https,
}

impl Config {
    /// Whether it is for [`serve_for_app`](crate::serve_for_app).
    pub fn is_hosted(&self) -> bool {
        self.hosted_as.is_some()
    }

    /// A browser subscribes only over HTTPS, which a proxy is taken to speak.
    pub(crate) fn push_services(&self) -> Services {
        let Https { domain, tls_cert, .. } = &self.https;
        let is_secure = domain.is_some() || tls_cert.is_some() || self.proxies > 0;
        self.push_services.clone().or(is_secure.then(Services::of_browsers)).unwrap_or_default()
    }
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Https {
    /// Serve HTTPS for this name, and get its certificate unless --tls-cert gives one
    #[arg(long, env = "MIKLA_DOMAIN", value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,

    /// The authority to ask. Using one accepts its terms
    #[arg(long, env = "MIKLA_ACME_DIRECTORY", value_name = "URL")]
    #[arg(default_value = LETS_ENCRYPT_PRODUCTION_DIRECTORY)]
    pub acme_directory: String,

    /// The folder that keeps the certificate and its keys
    #[arg(long, env = "MIKLA_ACME_CACHE", value_name = "DIR", default_value = "certificates")]
    pub acme_cache: PathBuf,

    /// A certificate of your own, with its chain, in PEM
    #[arg(long, env = "MIKLA_TLS_CERT", value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,

    /// Its private key, in PEM
    #[arg(long, env = "MIKLA_TLS_KEY", value_name = "FILE", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,

    /// Where plain HTTP is redirected to the domain [default: port 80, if HTTPS is on 443]
    #[arg(long, env = "MIKLA_REDIRECT_LISTEN", value_name = "ADDR", requires = "domain")]
    pub redirect_listen: Option<SocketAddr>,
}

fn domain(text: &str) -> Result<String, &'static str> {
    let name = text.trim().trim_end_matches('.').to_ascii_lowercase();
    rustls::pki_types::DnsName::try_from(name.as_str())
        .map_err(|_| "give a bare name such as play.example, with xn-- for other letters")?;
    Ok(name)
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().ok().or(text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("give an address such as 10.0.0.5, or a network such as 10.0.0.0/8")
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn only_a_server_with_https_sends_pushes_unless_told() {
        let sends = |flags: &str| {
            let arguments = ["mikla-server"].into_iter().chain(flags.split_whitespace());
            !Config::parse_from(arguments).push_services().is_empty()
        };
        assert!(!sends("") && !sends("--domain play.example --push-services none"));
        assert!(sends("--domain play.example") && sends("--proxies 1"));
    }

    #[test]
    fn a_domain_is_a_bare_name_and_moves_the_port_to_443() {
        let parse = |domain| Config::try_parse_from(["mikla-server", "--domain", domain]);
        let config = parse("Play.Example.").unwrap();
        assert_eq!(config.https.domain.as_deref(), Some("play.example"));
        assert_eq!(config.listen.to_string(), "0.0.0.0:443");
        for wrong in ["https://play.example", "play.example:443", "203.0.113.5", ""] {
            assert!(parse(wrong).is_err(), "{wrong}");
        }
    }
}
