//! A push service on loopback, and the browser behind it: it checks each signature and decrypts.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri},
    response::AppendHeaders,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use mikla_core::online::push::{Keys, Notification, Subscription};
use rustls::{ServerConfig, pki_types::PrivateKeyDer};
use tempfile::TempDir;
use tokio::{net::TcpListener, sync::mpsc, time::timeout};
use tokio_rustls::TlsAcceptor;
use web_push_native::{
    jwt_simple::prelude::{ECDSAP256PublicKeyLike, ES256PublicKey, NoCustomClaims},
    p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint},
};

const AUTH: [u8; 16] = [7; 16];

type Answer = (u16, Vec<(&'static str, &'static str)>);

pub struct PushService {
    pub host: String,
    /// For the next requests. After these it answers 201.
    pub answers: Arc<Mutex<VecDeque<Answer>>>,
    certificate: String,
    requests: mpsc::UnboundedReceiver<(Instant, Uri, HeaderMap, Bytes)>,
}

pub struct Push {
    pub at: Instant,
    pub path: String,
    pub headers: HeaderMap,
    /// The key that has signed it, and the contact that it names.
    pub signer: (String, String),
    pub notification: Notification,
}

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[1; 32]).unwrap()
}

impl PushService {
    #[allow(deprecated, reason = "the server uses ring too")]
    pub async fn start() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
        let key = PrivateKeyDer::try_from(made.key_pair.serialize_der()).unwrap();
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let tls =
            ServerConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let tls =
            tls.unwrap().with_no_client_auth().with_single_cert(vec![made.cert.der().clone()], key);
        let acceptor = TlsAcceptor::from(Arc::new(tls.unwrap()));

        let (sender, requests) = mpsc::unbounded_channel();
        let answers = Arc::<Mutex<VecDeque<Answer>>>::default();
        let next = answers.clone();
        let routes =
            Router::new().fallback(async move |uri: Uri, headers: HeaderMap, body: Bytes| {
                let (status, more) = next.lock().unwrap().pop_front().unwrap_or((201, Vec::new()));
                sender.send((Instant::now(), uri, headers, body)).ok();
                (StatusCode::from_u16(status).unwrap(), AppendHeaders(more), "")
            });
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let host = listener.local_addr().unwrap().to_string();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                let stream = TokioIo::new(acceptor.accept(stream).await.unwrap());
                let service = TowerToHyperService::new(routes.clone());
                tokio::spawn(
                    hyper::server::conn::http1::Builder::new().serve_connection(stream, service),
                );
            }
        });
        Self { host, answers, certificate: made.cert.pem(), requests }
    }

    /// For a server that is to trust this service.
    pub fn folder(&self) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("trusted.pem"), &self.certificate).unwrap();
        folder
    }

    pub fn subscription(&self, name: &str) -> Subscription {
        let p256dh = BASE64.encode(browser_key().public_key().to_encoded_point(false));
        let keys = Keys { p256dh, auth: BASE64.encode(AUTH) };
        Subscription { endpoint: format!("https://{}/{name}", self.host), keys }
    }

    pub async fn next(&mut self) -> Push {
        let request = timeout(Duration::from_secs(30), self.requests.recv()).await;
        let (at, uri, headers, body) = request.expect("a push").unwrap();
        let vapid = headers["authorization"].to_str().unwrap().strip_prefix("vapid t=").unwrap();
        let (token, key) = vapid.split_once(", k=").unwrap();
        let public = ES256PublicKey::from_bytes(&BASE64.decode(key).unwrap()).unwrap();
        let claims = public.verify_token::<NoCustomClaims>(token, None).unwrap();
        assert_eq!(claims.audiences.unwrap().into_string().unwrap(), "https://127.0.0.1");
        let signer = (key.into(), claims.subject.unwrap());
        let text = web_push_native::decrypt(body.into(), &browser_key(), &AUTH.into()).unwrap();
        let notification = serde_json::from_slice(&text).unwrap();
        Push { at, path: uri.path().into(), headers, signer, notification }
    }

    pub fn has_more(&self) -> bool {
        !self.requests.is_empty()
    }
}
