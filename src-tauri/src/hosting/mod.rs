//! Runs the server for "Host on this computer", announces it, and looks for those of others.

#[cfg(desktop)]
mod awake;
mod discovery;
mod server;

use std::{
    net::IpAddr,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use mikla_core::app::hosting::{Effect, Network, Report};

use self::{discovery::Search, server::Server};

type Reporter = Arc<dyn Fn(Report) + Send + Sync>;

/// A laptop changes networks while it hosts.
const NETWORKS_EVERY: Duration = Duration::from_secs(2);

/// No socket is opened and no file is made until an Effect asks for it. `allow_multicast` is for a
/// system that drops it otherwise.
pub fn start(
    folder: PathBuf,
    allow_multicast: impl Fn(bool) + Send + 'static,
    report: impl Fn(Report) + Send + Sync + 'static,
) -> mpsc::Sender<Effect> {
    let (sender, effects) = mpsc::channel();
    let report: Reporter = Arc::new(report);
    thread::spawn(move || {
        let (mut server, mut search, mut known) = (None::<Server>, None::<Search>, None);
        #[cfg(desktop)]
        let mut _awake = None;
        loop {
            let wait = if server.is_some() { NETWORKS_EVERY } else { Duration::MAX };
            match effects.recv_timeout(wait) {
                Ok(Effect::Serve(plan)) => {
                    // The old one holds the port and the database.
                    drop(server.take());
                    server = plan.and_then(|plan| Server::start(plan, &folder, report.clone()));
                }
                Ok(Effect::Look(is_on)) => {
                    drop(search.take());
                    allow_multicast(is_on);
                    search = is_on.then(|| Search::start(report.clone())).flatten();
                }
                #[cfg(desktop)]
                Ok(Effect::StayAwake(is_on)) => _awake = is_on.then(awake::Awake::start),
                // A phone does not host.
                #[cfg(mobile)]
                Ok(Effect::StayAwake(_)) => {}
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            }
            if let Some(now) =
                server.is_some().then(networks).filter(|it| known.as_ref() != Some(it))
            {
                report(Report::Networks(known.insert(now).clone()));
            }
        }
    });
    sender
}

fn networks() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let network = |interface: if_addrs::Interface| match interface.ip() {
        IpAddr::V4(address) if interface.is_oper_up() && !address.is_loopback() => {
            Some(Network { name: interface.name, address })
        }
        _ => None,
    };
    interfaces.filter_map(network).collect()
}
