//! HTTP clients, and single requests.

use std::time::Duration;

use mikla_core::online::{Method, Token, wire::MAX_ANSWER_BYTES};
use reqwest::{Certificate, Client, ClientBuilder, redirect::Policy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
pub const REQUEST_TIMEOUT: Duration = Duration::from_secs(8);

pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

pub fn builder() -> ClientBuilder {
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

/// Mozilla's roots, and the system's, which may have a school's own authority. On Android the
/// system's verifier panics unless it is set up through JNI, and under Wine it takes no more roots.
pub fn with_roots() -> reqwest::Result<Client> {
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS.iter();
    let roots = roots.map(|der| Certificate::from_der(der)).collect::<Result<Vec<_>, _>>()?;
    if !cfg!(target_os = "android") {
        match builder().tls_certs_merge(roots.clone()).build() {
            Ok(client) => return Ok(client),
            Err(error) => tracing::warn!(?error, "the system's roots cannot be used"),
        }
    }
    builder().tls_certs_only(roots).build()
}

pub async fn request(
    http: &Client,
    method: Method,
    url: &str,
    token: Option<Token>,
) -> Result<(u16, String), BoxError> {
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
pub async fn read(mut response: reqwest::Response) -> Result<(u16, String), BoxError> {
    let mut body = Vec::new();
    while body.len() < MAX_ANSWER_BYTES
        && let Some(chunk) = response.chunk().await?
    {
        body.extend(chunk);
    }
    body.truncate(MAX_ANSWER_BYTES);
    Ok((response.status().as_u16(), String::from_utf8_lossy(&body).into_owned()))
}
