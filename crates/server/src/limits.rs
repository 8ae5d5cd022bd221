//! How much one address or socket may ask. Addresses are kept in memory only, and briefly.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use mikla_core::online::{Refusal, together::MAX_FEEDS, wire::Request};

use crate::config::Config;

/// Addresses whose allowance is full again are forgotten once in this many requests.
const SWEEP_EVERY: u32 = 1024;
/// Each feed that a socket begins to follow costs a read. The burst is three full lists.
const NEW_FEEDS: Quota = Quota::per_second(NonZeroU32::new(5).expect("not zero"))
    .allow_burst(NonZeroU32::new(3 * MAX_FEEDS as u32).expect("not zero"));

pub struct Limits {
    proxies: usize,
    metrics_from: Vec<IpNet>,
    requests: DefaultKeyedRateLimiter<Origin>,
    new_players: DefaultKeyedRateLimiter<Origin>,
    links: DefaultKeyedRateLimiter<Origin>,
    joins: DefaultKeyedRateLimiter<Origin>,
    messages: Quota,
    requests_seen: AtomicU32,
}

/// An IPv4 address, or the /64 of an IPv6 one: a subscriber has all of that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

/// Proof that a try at a code was counted. The store looks up no client's code without one, and only
/// [`Limits`] makes one.
#[derive(Clone, Copy)]
pub struct Counted(());

#[cfg(test)]
pub const COUNTED: Counted = Counted(());

impl Limits {
    pub fn new(config: &Config) -> Self {
        Self {
            proxies: config.proxies,
            metrics_from: config.metrics_from.clone(),
            requests: RateLimiter::keyed(Quota::per_minute(config.requests_per_minute)),
            new_players: RateLimiter::keyed(Quota::per_hour(config.new_players_per_hour)),
            links: RateLimiter::keyed(Quota::per_hour(config.links_per_hour)),
            joins: RateLimiter::keyed(Quota::per_hour(config.joins_per_hour)),
            messages: Quota::per_second(config.messages_per_second),
            requests_seen: AtomicU32::new(0),
        }
    }

    /// Counts from the end of `X-Forwarded-For`, since a client can write its start.
    pub fn origin(&self, peer: SocketAddr, headers: &HeaderMap) -> Origin {
        let forwarded = self.proxies.checked_sub(1).and_then(|n| hops(headers).nth_back(n)?);
        Origin(match forwarded.unwrap_or(peer.ip().to_canonical()) {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }

    /// A proxy on this machine does not make its clients local, whatever `--proxies` says.
    pub fn may_read_metrics(&self, peer: SocketAddr, headers: &HeaderMap) -> bool {
        let is_allowed = |address: IpAddr| {
            address.is_loopback() || self.metrics_from.iter().any(|net| net.contains(&address))
        };
        is_allowed(peer.ip().to_canonical()) && hops(headers).all(|hop| hop.is_some_and(is_allowed))
    }

    pub fn allow_request(&self, origin: Origin) -> Result<(), Refusal> {
        if self.requests_seen.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            self.requests.retain_recent();
            self.new_players.retain_recent();
            self.links.retain_recent();
            self.joins.retain_recent();
        }
        self.requests.check_key(&origin).map_err(|_| Refusal::TooManyRequests)
    }

    pub fn allow_new_player(&self, origin: Origin) -> Result<(), Refusal> {
        self.new_players.check_key(&origin).map_err(|_| Refusal::TooManyPlayers)
    }

    /// Counted by address, since a new socket or a new player costs a guesser nothing.
    pub fn allow_link(&self, origin: Origin) -> Result<Counted, Refusal> {
        count(&self.links, origin)
    }

    /// `None` for a request that tries no code.
    pub fn allow_code(
        &self,
        request: &Request,
        origin: Origin,
    ) -> Result<Option<Counted>, Refusal> {
        match request {
            Request::Link { .. } => self.allow_link(origin).map(Some),
            Request::Join { .. } => count(&self.joins, origin).map(Some),
            _ => Ok(None),
        }
    }

    pub fn for_socket(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(self.messages)
    }
}

/// One socket's allowance of feeds to begin following.
pub struct NewFeeds(DefaultDirectRateLimiter);

impl Default for NewFeeds {
    fn default() -> Self {
        Self(RateLimiter::direct(NEW_FEEDS))
    }
}

impl NewFeeds {
    pub fn allow(&self, feeds: usize) -> Result<(), Refusal> {
        (0..feeds).try_for_each(|_| self.0.check()).map_err(|_| Refusal::TooManyRequests)
    }
}

fn count(tries: &DefaultKeyedRateLimiter<Origin>, origin: Origin) -> Result<Counted, Refusal> {
    tries.check_key(&origin).map(Counted).map_err(|_| Refusal::TooManyRequests)
}

/// The entries of `X-Forwarded-For`, with `None` for one that is no address.
fn hops(headers: &HeaderMap) -> impl DoubleEndedIterator<Item = Option<IpAddr>> {
    let lines = headers.get_all("x-forwarded-for").into_iter();
    lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).map(|hop| {
        // Some proxies add the port, and some put brackets or quotes around the address.
        let read = |text: &str| text.trim_matches(['"', '[', ']']).parse::<IpAddr>().ok();
        let text = str::from_utf8(hop).ok()?.trim();
        Some(read(text).or_else(|| read(text.rsplit_once(':')?.0))?.to_canonical())
    })
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[test]
    fn the_metrics_are_for_this_machine_and_for_whom_the_operator_names() {
        let open = ["--metrics-from=10.0.0.0/8,2001:db8::1"];
        for (flags, peer, is_allowed) in [
            (&[][..], "127.0.0.1:1", true),
            (&[], "[::ffff:127.0.0.1]:1", true),
            (&[], "10.1.2.3:1", false),
            (&open, "[::1]:1", true),
            (&open, "[::ffff:10.1.2.3]:1", true),
            (&open, "[2001:db8::1]:1", true),
            (&open, "[2001:db8::2]:1", false),
        ] {
            let limits = Limits::new(&Config::parse_from([&["mikla-server"], flags].concat()));
            let mut headers = HeaderMap::new();
            assert_eq!(limits.may_read_metrics(peer.parse().unwrap(), &headers), is_allowed);
            headers.insert("x-forwarded-for", "127.0.0.1".parse().unwrap());
            assert_eq!(limits.may_read_metrics(peer.parse().unwrap(), &headers), is_allowed);
        }
    }
}
