//! What a server that players reach directly does in place of a proxy.

use std::net::SocketAddr;

use axum::{
    Router,
    extract::{ConnectInfo, Request},
    http::{HeaderValue, Uri, header},
    middleware::{Next, from_fn},
    response::{IntoResponse, Redirect, Response},
};
use mikla_core::online::Refusal;

use super::refused::Refused;

/// For a year. Other names under the domain are not ours to bind.
const HTTPS_ONLY: HeaderValue = HeaderValue::from_static("max-age=31536000");

pub fn secure(routes: Router) -> Router {
    routes.layer(from_fn(as_a_proxy_would))
}

/// From all but this machine.
pub fn hide_metrics(routes: Router) -> Router {
    routes.layer(from_fn(
        async |ConnectInfo(peer): ConnectInfo<SocketAddr>, request: Request, next: Next| {
            match request.uri().path() == "/metrics" && !peer.ip().to_canonical().is_loopback() {
                true => Refused::from(Refusal::NotFound).into_response(),
                false => next.run(request).await,
            }
        },
    ))
}

async fn as_a_proxy_would(mut request: Request, next: Next) -> Response {
    // A page names its own address by this.
    request.headers_mut().insert("x-forwarded-proto", HeaderValue::from_static("https"));
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.insert(header::STRICT_TRANSPORT_SECURITY, HTTPS_ONLY);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// Sends every request to the same path over HTTPS, whatever host it names.
pub fn redirect_to(domain: &str, port: u16) -> Router {
    let site = if port == 443 { domain.to_owned() } else { format!("{domain}:{port}") };
    Router::new().fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map(|path| path.as_str()).filter(|p| p.starts_with('/'));
        Redirect::permanent(&format!("https://{site}{}", path.unwrap_or("/")))
    })
}

#[cfg(test)]
mod tests {
    use axum::{body::Body, routing::get};
    use hyper::service::Service;
    use hyper_util::service::TowerToHyperService;

    use super::*;

    #[tokio::test]
    async fn only_this_machine_is_given_the_metrics() {
        let routes =
            TowerToHyperService::new(hide_metrics(Router::new().route("/metrics", get(""))));
        for (peer, status) in
            [("127.0.0.1:1", 200), ("[::ffff:127.0.0.1]:1", 200), ("203.0.113.5:1", 404)]
        {
            let peer = ConnectInfo::<SocketAddr>(peer.parse().unwrap());
            let request = Request::get("/metrics").extension(peer).body(Body::empty()).unwrap();
            assert_eq!(routes.call(request).await.unwrap().status(), status, "{peer:?}");
        }
    }
}
