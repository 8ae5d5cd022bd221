//! Carries out a [`Session`](mikla_core::online::Session)'s commands over HTTP and a WebSocket.
//!
//! It decides nothing: retries, pings and the protocol itself are the session's.

mod http;
mod pinned;
mod socket;

use std::{collections::HashMap, sync::Arc};

use mikla_core::online::{Command, Fingerprint, Report};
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
    /// For the certificate that was last pinned.
    pinned: Option<(Fingerprint, Client)>,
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
        let (report, sockets) = (Arc::new(report), HashMap::new());
        Ok(Self { runtime, secure, plain, pinned: None, report, sockets })
    }

    /// Returns at once, on any thread.
    pub fn carry_out(&mut self, command: Command) {
        match command {
            Command::Request { id, method, url, token, pin } => {
                let (http, report) = (self.client_for(&url, pin), self.report.clone());
                self.runtime.spawn(async move {
                    report(match async { request(&http?, method, &url, token).await }.await {
                        Ok((status, body)) => Report::Answered { id, status, body },
                        Err(error) => lost(id, &error),
                    });
                });
            }
            Command::Open { id, url, pin } => {
                let (http, report) = (self.client_for(&url, pin), self.report.clone());
                let (sender, outgoing) = mpsc::unbounded_channel();
                self.sockets.insert(id, sender);
                self.runtime.spawn(async move {
                    let run = async { socket::run(&http?, id, &url, outgoing, &report).await };
                    if let Err(error) = run.await {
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

    fn client_for(&mut self, url: &str, pin: Option<Fingerprint>) -> Result<Client, BoxError> {
        Ok(match (pin, &self.pinned) {
            (Some(pin), Some((known, client))) if pin == *known => client.clone(),
            (Some(pin), _) => self.pinned.insert((pin.clone(), pinned::client(pin)?)).1.clone(),
            (None, _) if url.starts_with("http://") => self.plain.clone(),
            (None, _) => self.secure.clone(),
        })
    }
}

fn lost(id: u32, error: &BoxError) -> Report {
    tracing::debug!(?error, "lost the server");
    Report::Lost { id }
}
