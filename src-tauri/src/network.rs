//! Carries out the online session's commands.

use std::{sync::mpsc, thread};

use mikla_client::Transport;
use mikla_core::online::{Command, Report, ServerAddress};
use tauri::async_runtime;

/// The server that this build offers until Settings names another.
pub fn built_in_server() -> Option<ServerAddress> {
    // The Tauri CLI passes on to Xcode only the variables whose names start with TAURI.
    let named = [option_env!("MIKLA_SERVER_URL"), option_env!("TAURI_MIKLA_SERVER_URL")];
    let url = named.into_iter().flatten().find(|url| !url.is_empty())?;
    url.parse().inspect_err(|error| tracing::warn!(%error, "MIKLA_SERVER_URL is unusable")).ok()
}

/// Nothing is set up until the first command, so offline play pays nothing for the network.
pub fn start(
    before_connecting: impl Fn(&str) + Send + 'static,
    report: impl Fn(Report) + Clone + Send + Sync + 'static,
) -> mpsc::Sender<Command> {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || {
        let mut transport = None;
        for command in commands {
            if let Command::Request { url, .. } | Command::Open { url, .. } = &command {
                before_connecting(url);
            }
            let transport = transport.get_or_insert_with(|| {
                Transport::new(async_runtime::handle().inner().clone(), report.clone())
                    .inspect_err(|error| tracing::error!(%error, "the network cannot be used"))
            });
            match (transport, command) {
                (Ok(transport), command) => transport.carry_out(command),
                (Err(_), Command::Request { id, .. } | Command::Open { id, .. }) => {
                    report(Report::Lost { id });
                }
                (Err(_), Command::Send { .. } | Command::Close { .. }) => {}
            }
        }
    });
    sender
}

/// Whether a URL names a host on the local network, by its address or by a name of no domain.
#[cfg(any(target_os = "android", test))]
pub fn is_local(url: &str) -> bool {
    use std::net::IpAddr;

    let Ok(url) = tauri::Url::parse(url) else { return false };
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    match host.parse() {
        Ok(IpAddr::V4(address)) => address.is_private() || address.is_link_local(),
        Ok(IpAddr::V6(address)) => address.is_unique_local() || address.is_unicast_link_local(),
        Err(_) => match host.rsplit_once('.') {
            Some((_, ending)) => ["local", "lan", "home", "arpa", "internal"].contains(&ending),
            None => host != "localhost",
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_host_on_the_local_network_needs_its_permission() {
        for host in ["192.168.1.5:7878", "10.0.0.1", "[fd00::1]", "mikla.local", "nas"] {
            assert!(is_local(&format!("http://{host}/ws")), "{host}");
        }
        for host in ["play.example", "203.0.113.5", "127.0.0.1", "localhost:7878", "[::1]"] {
            assert!(!is_local(&format!("http://{host}/ws")), "{host}");
        }
    }
}
