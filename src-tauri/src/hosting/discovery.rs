//! DNS-SD over multicast DNS, which also answers for the `.local` name.

use std::{collections::BTreeMap, net::Ipv4Addr, sync::Arc, thread};

use if_addrs::IfAddr;
use mdns_sd::{IfKind, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use mikla_core::{
    app::hosting::{Plan, Report},
    online::{DatabaseId, NearbyServer},
};

const SERVICE: &str = "_mikla._tcp.local.";

/// Dropping it says goodbye and closes the sockets.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> mdns_sd::Result<Self> {
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}

pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    /// The QR code works without it.
    pub fn start(plan: &Plan, database: &DatabaseId) -> Option<Self> {
        let announce = || {
            let (daemon, host) = (Daemon::start()?, format!("{}.", plan.host));
            let facts = [("name", &plan.name), ("database", &database.0)];
            let instance = plan.host.trim_end_matches(".local");
            let mut service =
                ServiceInfo::new(SERVICE, instance, &host, (), plan.port, &facts[..])?;
            // The server listens on IPv4, so only those addresses are given. A question is answered
            // over IPv6 too: Android asks there first, and waits 2 s before it tries IPv4.
            service.set_interfaces(vec![IfKind::IPv4]);
            daemon.0.register(service.enable_addr_auto()).map(|()| Self { _daemon: daemon })
        };
        announce().inspect_err(|error| tracing::warn!(%error, "the server is not announced")).ok()
    }
}

pub struct Search {
    _daemon: Daemon,
}

impl Search {
    pub fn start(report: Arc<dyn Fn(Report) + Send + Sync>) -> Option<Self> {
        let started = Daemon::start().and_then(|daemon| Ok((daemon.0.browse(SERVICE)?, daemon)));
        let (events, daemon) =
            started.inspect_err(|error| tracing::warn!(%error, "cannot look for servers")).ok()?;
        thread::spawn(move || {
            let mut found = BTreeMap::new();
            for event in events {
                match event {
                    ServiceEvent::ServiceResolved(service) => {
                        found.extend(nearby(&service).map(|server| (service.fullname, server)));
                    }
                    ServiceEvent::ServiceRemoved(_, name) => drop(found.remove(&name)),
                    _ => continue,
                }
                report(Report::Found(found.values().cloned().collect()));
            }
        });
        Some(Self { _daemon: daemon })
    }
}

fn nearby(service: &ResolvedService) -> Option<NearbyServer> {
    let at = |host: &str| format!("http://{host}:{}", service.port).parse().ok();
    let ip =
        service.get_addresses_v4().into_iter().max_by_key(|&ip| (is_on_our_network(ip), ip))?;
    // Any other name would let an announcement pass for a server that the player has typed in.
    let host = Some(service.host.trim_end_matches('.')).filter(|host| host.ends_with(".local"))?;
    Some(NearbyServer {
        name: service.get_property_val_str("name")?.into(),
        database: DatabaseId(service.get_property_val_str("database")?.into()),
        address: at(host)?,
        found_at: at(&ip.to_string())?,
    })
}

fn is_on_our_network(ip: Ipv4Addr) -> bool {
    if_addrs::get_if_addrs().unwrap_or_default().iter().any(|interface| {
        matches!(&interface.addr, IfAddr::V4(own) if own.ip & own.netmask == ip & own.netmask)
    })
}
