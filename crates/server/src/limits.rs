//! How much one address or socket may ask. Addresses are kept in memory only, and briefly.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::atomic::{AtomicU32, Ordering},
};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use mikla_core::online::{Refusal, wire::Request};

use crate::config::Config;

/// Addresses whose allowance is full again are forgotten once in this many requests.
const SWEEP_EVERY: u32 = 1024;

pub struct Limits {
    proxies: usize,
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

impl Limits {
    pub fn new(config: &Config) -> Self {
        Self {
            proxies: config.proxies,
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
        let lines = headers.get_all("x-forwarded-for").into_iter();
        let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let forwarded = self.proxies.checked_sub(1).and_then(|nearer| hops.nth_back(nearer));
        let forwarded = forwarded.and_then(|hop| str::from_utf8(hop).ok()?.trim().parse().ok());
        Origin(match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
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
    pub fn allow_link(&self, origin: Origin) -> Result<(), Refusal> {
        self.links.check_key(&origin).map_err(|_| Refusal::TooManyRequests)
    }

    /// Allows any request that tries no code.
    pub fn allow_guess_at_code(&self, request: &Request, origin: Origin) -> Result<(), Refusal> {
        match request {
            Request::Link { .. } => self.allow_link(origin),
            Request::Join { .. } => {
                self.joins.check_key(&origin).map_err(|_| Refusal::TooManyRequests)
            }
            _ => Ok(()),
        }
    }

    pub fn for_socket(&self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(self.messages)
    }
}
