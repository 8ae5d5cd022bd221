//! Signs, encrypts and posts each push, and reads the service's answer.

use std::{
    collections::HashMap,
    error::Error,
    time::{Duration, SystemTime},
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use reqwest::{
    Client, Request, StatusCode,
    header::{AUTHORIZATION, HeaderValue, RETRY_AFTER},
    redirect::Policy,
};
use sha2::{Digest, Sha256};
use tokio::{sync::mpsc, task::JoinSet, time::Instant};
use web_push_native::{
    WebPushBuilder,
    jwt_simple::algorithms::{ECDSAP256PublicKeyLike, ES256KeyPair},
    vapid::VapidSignature,
};

use super::{Delivery, Outcome, Pushes, Services};
use crate::{
    http,
    relay::{Job, JobSender},
    store::Store,
};

type BoxError = Box<dyn Error + Send + Sync>;

const AT_ONCE: usize = 32;
/// With all that can wait for the sender, this stays well within a claim.
const TIMEOUT: Duration = Duration::from_secs(10);
/// Services take a signature that lasts up to a day, and Apple's wants no more than one an hour.
const SIGNATURE_LASTS: Duration = Duration::from_secs(12 * 3_600);
const SIGN_EVERY: Duration = Duration::from_secs(2 * 3_600);
const MAX_SIGNATURES: usize = 256;
const MAX_WAIT: Duration = Duration::from_secs(30 * 86_400);

struct Sender {
    client: Client,
    key: ES256KeyPair,
    /// The operator's address, for a service that has a complaint.
    mailto: Option<String>,
    /// By the service's host and the contact.
    signatures: HashMap<(String, String), HeaderValue>,
    signed_since: Instant,
}

/// Gives the relay's end, and the task to run.
pub async fn start(
    services: Services,
    contact: Option<&str>,
    store: &Store,
    jobs: JobSender,
) -> Result<(Pushes, impl Future<Output = ()> + use<>), BoxError> {
    let secret = store.reader().await?.push_key(ES256KeyPair::generate().to_bytes()).await?;
    let key = ES256KeyPair::from_bytes(&secret)?;
    let public_key = key.public_key().public_key().to_bytes_uncompressed();
    let client = Client::builder()
        .tls_backend_preconfigured(http::client_tls())
        .https_only(true)
        .redirect(Policy::none())
        .timeout(TIMEOUT)
        .build()?;
    let (mailto, signatures) = (contact.and_then(mailto), HashMap::new());
    let sender = Sender { client, key, mailto, signatures, signed_since: Instant::now() };
    let (pushes, deliveries) = Pushes::new(BASE64_URL_SAFE_NO_PAD.encode(public_key), services);
    Ok((pushes, sender.run(deliveries, jobs)))
}

fn mailto(contact: &str) -> Option<String> {
    let address = contact.trim().trim_start_matches("mailto:");
    let is_plain = |symbol: char| symbol.is_ascii_alphanumeric() || "@.+-_".contains(symbol);
    let (name, domain) = address.split_once('@')?;
    (address.chars().all(is_plain) && !name.is_empty() && domain.contains('.'))
        .then(|| format!("mailto:{address}"))
}

impl Sender {
    async fn run(mut self, mut deliveries: mpsc::Receiver<Delivery>, jobs: JobSender) {
        let mut sending = JoinSet::new();
        while let Some(delivery) = deliveries.recv().await {
            let (request, client, jobs) =
                (self.request(&delivery), self.client.clone(), jobs.clone());
            sending.spawn(async move {
                let outcome = match request {
                    Ok(request) => post(&client, request).await,
                    Err(error) => {
                        tracing::warn!(%error, "cannot make a push");
                        Outcome::Rejected
                    }
                };
                let (push, url) = (delivery.push, delivery.to.url);
                jobs.submit(Job::Pushed { push, url, outcome }).await.ok();
            });
            if sending.len() == AT_ONCE {
                sending.join_next().await;
            }
        }
    }

    fn request(&mut self, delivery: &Delivery) -> Result<Request, BoxError> {
        let Delivery { to, notification, lasts_ms, .. } = delivery;
        let mut request = WebPushBuilder::new(to.url.as_str().parse()?, to.key, to.auth)
            .with_valid_duration(Duration::from_millis(*lasts_ms))
            .build(serde_json::to_vec(notification)?)?;
        let signature = self.signature(request.uri(), delivery)?;
        // A device that was off gets only the latest on each topic. The service learns no match's id.
        let topic = Sha256::new().chain_update(to.auth);
        let topic = topic.chain_update(notification.link.as_deref().unwrap_or("-")).finalize();
        let headers = request.headers_mut();
        headers.insert(AUTHORIZATION, signature);
        headers.insert("topic", hex::encode(&topic[..16]).try_into()?);
        // Android holds anything less until the phone wakes.
        headers.insert("urgency", HeaderValue::from_static("high"));
        Ok(request.try_into()?)
    }

    fn signature(
        &mut self,
        endpoint: &hyper::Uri,
        delivery: &Delivery,
    ) -> Result<HeaderValue, BoxError> {
        if self.signed_since.elapsed() > SIGN_EVERY || self.signatures.len() >= MAX_SIGNATURES {
            (self.signatures, self.signed_since) = (HashMap::new(), Instant::now());
        }
        let contact = self.mailto.clone().unwrap_or_else(|| delivery.server.to_string());
        let name = (delivery.to.url.authority().to_owned(), contact);
        if let Some(signature) = self.signatures.get(&name) {
            return Ok(signature.clone());
        }
        let signature = VapidSignature::sign(endpoint, SIGNATURE_LASTS, &name.1, &self.key)?;
        Ok(self.signatures.entry(name).or_insert(signature.into()).clone())
    }
}

/// The path of an endpoint is a secret, so only its host is logged.
async fn post(client: &Client, request: Request) -> Outcome {
    let service = request.url().authority().to_owned();
    let response = match client.execute(request).await {
        Ok(response) => response,
        Err(error) => {
            tracing::warn!(service, error = ?error.without_url(), "cannot reach a push service");
            return Outcome::TryAgain { after_ms: None };
        }
    };
    let retry_after = response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok());
    let outcome = outcome(response.status(), retry_after, SystemTime::now());
    if !matches!(outcome, Outcome::Sent | Outcome::Gone) {
        tracing::warn!(service, status = response.status().as_u16(), "a push was not taken");
    }
    outcome
}

fn outcome(status: StatusCode, retry_after: Option<&str>, now: SystemTime) -> Outcome {
    let wait = retry_after.and_then(|text| match text.trim().parse() {
        Ok(seconds) => Some(Duration::from_secs(seconds)),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(now).ok(),
    });
    let after_ms = wait.map(|wait| wait.min(MAX_WAIT).as_millis() as u64);
    match status.as_u16() {
        200..300 => Outcome::Sent,
        404 | 410 => Outcome::Gone,
        // Microsoft's service says 406 where the others say 429.
        406 | 408 | 429 | 500..600 => Outcome::TryAgain { after_ms },
        _ => Outcome::Rejected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_says_what_to_do_next() {
        let now = httpdate::parse_http_date("Fri, 25 Dec 2026 12:00:00 GMT").unwrap();
        let again = |after_ms| Outcome::TryAgain { after_ms };
        for (status, retry_after, expected) in [
            (201, None, Outcome::Sent),
            (404, None, Outcome::Gone),
            (410, Some("5"), Outcome::Gone),
            (307, None, Outcome::Rejected),
            (403, None, Outcome::Rejected),
            (500, None, again(None)),
            (429, Some("120"), again(Some(120_000))),
            (503, Some("Fri, 25 Dec 2026 13:00:00 GMT"), again(Some(3_600_000))),
            (503, Some("Fri, 25 Dec 2026 11:00:00 GMT"), again(None)),
            (429, Some("soon"), again(None)),
            (429, Some("18446744073709551615"), again(Some(30 * 86_400_000))),
        ] {
            let status = StatusCode::from_u16(status).unwrap();
            assert_eq!(outcome(status, retry_after, now), expected, "{status} {retry_after:?}");
        }
    }

    #[test]
    fn only_an_e_mail_address_is_given_as_the_contact() {
        assert_eq!(mailto(" a.b@play.example").as_deref(), Some("mailto:a.b@play.example"));
        for other in ["Room 12", "@anna", "Write to a@play.example", "a@localhost"] {
            assert_eq!(mailto(other), None);
        }
    }
}
