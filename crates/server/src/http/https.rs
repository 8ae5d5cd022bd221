//! What a server that players reach directly does in place of a proxy.

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, Uri, header},
    middleware::{Next, from_fn},
    response::{Redirect, Response},
};

/// For a year. Other names under the domain are not ours to bind.
const HTTPS_ONLY: HeaderValue = HeaderValue::from_static("max-age=31536000");

pub fn secure(routes: Router) -> Router {
    routes.layer(from_fn(as_a_proxy_would))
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
