//! Carries out a [`Session`](mikla_core::online::Session)'s commands over HTTP and a WebSocket.
//!
//! It decides nothing: retries, pings and the protocol itself are the session's.

mod http;
mod socket;

use std::{collections::HashMap, sync::Arc};

use mikla_core::online::{Command, Report};
use reqwest::Client;
use tokio::{runtime::Handle, sync::mpsc};

use crate::{
    http::{BoxError, builder, request, with_roots},
    socket::Reporter,
};

#[derive(Debug, thiserror::Error)]
#[error("cannot set up an HTTP client: {0}")]
pub struct SetupError(reqwest::Error);

/// Dropping it closes its sockets.
pub struct Transport {
    runtime: Handle,
    /// For `https`, through the environment's proxy if it names one.
    secure: Client,
    /// For `http`, which is for servers close by. A proxy would not find those.
    plain: Client,
    report: Reporter,
    sockets: HashMap<u32, mpsc::UnboundedSender<String>>,
}

impl Transport {
    /// `report` is called on `runtime`, in order for any one socket, and never from within
    /// [`carry_out`](Self::carry_out).
    pub fn new(
        runtime: Handle,
        report: impl Fn(Report) + Send + Sync + 'static,
    ) -> Result<Self, SetupError> {
        let secure = with_roots().map_err(SetupError)?;
        let plain = builder().no_proxy().tls_certs_only([]).build().map_err(SetupError)?;
        Ok(Self { runtime, secure, plain, report: Arc::new(report), sockets: HashMap::new() })
    }

    /// Returns at once, on any thread.
    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::Request { id, method, url, token } => {
                let (http, report) = (self.client_for(&url), self.report.clone());
                self.runtime.spawn(async move {
                    report(match request(&http, method, &url, token).await {
                        Ok((status, body)) => Report::Answered { id, status, body },
                        Err(error) => lost(id, &error),
                    });
                });
            }
            Command::Open { id, url } => {
                let (http, report) = (self.client_for(&url), self.report.clone());
                let (sender, outgoing) = mpsc::unbounded_channel();
                self.sockets.insert(id, sender);
                self.runtime.spawn(async move {
                    if let Err(error) = socket::run(&http, id, &url, outgoing, &report).await {
                        report(lost(id, &error));
                    }
                });
            }
            Command::Send { id, text } => {
                // A socket that cannot take it has already reported its loss.
                self.sockets.get(&id).and_then(|socket| socket.send(text).ok());
            }
            Command::Close { id } => drop(self.sockets.remove(&id)),
        }
    }

    fn client_for(&self, url: &str) -> Client {
        if url.starts_with("http://") { &self.plain } else { &self.secure }.clone()
    }
}

fn lost(id: u32, error: &BoxError) -> Report {
    tracing::debug!(?error, "lost the server");
    Report::Lost { id }
}
