//! Carries out the online session's commands.

use std::{sync::mpsc, thread};

use mikla_client::Transport;
use mikla_core::online::{Command, Report, ServerAddress};
use tauri::async_runtime;

/// The server that this build offers until Settings names another.
pub fn built_in_server() -> Option<ServerAddress> {
    let url = option_env!("MIKLA_SERVER_URL").filter(|url| !url.is_empty())?;
    url.parse().inspect_err(|error| tracing::warn!(%error, "MIKLA_SERVER_URL is unusable")).ok()
}

/// Nothing is set up until the first command, so offline play pays nothing for the network.
pub fn start(report: impl Fn(Report) + Clone + Send + Sync + 'static) -> mpsc::Sender<Command> {
    let (sender, commands) = mpsc::channel();
    thread::spawn(move || {
        let mut transport = None;
        for command in commands {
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
