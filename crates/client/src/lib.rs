//! Carries out a [`Session`](mikla_core::online::Session)'s commands over HTTP and a WebSocket.
//!
//! It decides nothing: retries, pings and the protocol itself are the session's.

mod socket;

use std::{collections::HashMap, sync::Arc, time::Duration};

use mikla_core::online::{Command, Method, Report, Token, wire::MAX_ANSWER_BYTES};
use reqwest::{Certificate, Client, ClientBuilder, redirect::Policy};
use tokio::{runtime::Handle, sync::mpsc};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Reporter = Arc<dyn Fn(Report) + Send + Sync>;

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
        let secure = with_roots(builder()).map_err(SetupError)?;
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
                        Err(failure) => lost(id, &failure),
                    });
                });
            }
            Command::Open { id, url } => {
                let (http, report) = (self.client_for(&url), self.report.clone());
                let (sender, outgoing) = mpsc::unbounded_channel();
                self.sockets.insert(id, sender);
                self.runtime.spawn(async move {
                    if let Err(failure) = socket::run(&http, id, &url, outgoing, &report).await {
                        report(lost(id, &failure));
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

fn builder() -> ClientBuilder {
    // Deprecated for lacking post-quantum algorithms, but it builds for every target with no
    // extra tools. The call fails only if a provider is installed already.
    #[allow(deprecated)]
    rustls::crypto::ring::default_provider().install_default().ok();
    Client::builder()
        .http1_only()
        // The player agreed to talk to one server.
        .redirect(Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(REQUEST_TIMEOUT)
}

/// The platform's verifier panics on Android unless it is set up through JNI.
fn with_roots(builder: ClientBuilder) -> reqwest::Result<Client> {
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter();
    let roots = roots.map(|der| Certificate::from_der(der)).collect::<Result<Vec<_>, _>>()?;
    builder.tls_certs_only(roots).build()
}

async fn request(
    http: &Client,
    method: Method,
    url: &str,
    token: Option<Token>,
) -> Result<(u16, String), Failure> {
    let mut request = match method {
        Method::Get => http.get(url),
        // Some proxies refuse a POST that states no length.
        Method::Post => http.post(url).header("content-length", 0),
        Method::Delete => http.delete(url),
    };
    if let Some(Token(token)) = token {
        request = request.bearer_auth(token);
    }
    read(request.send().await?).await
}

/// The status, and as much of the body as an answer can have.
async fn read(mut response: reqwest::Response) -> Result<(u16, String), Failure> {
    let mut body = Vec::new();
    while body.len() < MAX_ANSWER_BYTES
        && let Some(chunk) = response.chunk().await?
    {
        body.extend(chunk);
    }
    body.truncate(MAX_ANSWER_BYTES);
    Ok((response.status().as_u16(), String::from_utf8_lossy(&body).into_owned()))
}

fn lost(id: u32, failure: &Failure) -> Report {
    tracing::debug!(?failure, "lost the server");
    Report::Lost { id }
}
