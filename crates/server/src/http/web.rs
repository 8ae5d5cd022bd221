//! The web build, from memory. It needs no database, so the API's limits do not apply to it.

use axum::{
    Router,
    http::{HeaderMap, HeaderName, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use mikla_core::online::ServerAddress;
use tower_http::compression::CompressionLayer;

struct File {
    path: &'static str,
    plain: &'static [u8],
    brotli: Option<&'static [u8]>,
    gzip: Option<&'static [u8]>,
}

// BUILD, HEADERS and FILES.
include!(concat!(env!("OUT_DIR"), "/web.rs"));

const FOR_OTHER_HOSTS: [&str; 2] = ["vercel.json", "_headers"];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let mut routes = Router::new();
    for file in FILES.iter().filter(|file| !FOR_OTHER_HOSTS.contains(&file.path)) {
        let mut serve =
            get(move |uri: Uri, asked: HeaderMap| async move { answer(file, &uri, &asked) });
        // Pages are filled in for each request, so they cannot be compressed beforehand.
        if file.path.ends_with(".html") {
            serve = serve.layer(CompressionLayer::new());
        }
        let path = file.path.trim_end_matches("index.html");
        if let Some(bare) = path.strip_suffix('/') {
            routes = routes.route(&format!("/{bare}"), serve.clone());
            // The address was copied with the space after it.
            let clean = get(async move || Redirect::permanent(&format!("./{bare}")));
            routes = routes.route(&format!("/{bare}%20"), clean);
        }
        routes = routes.route(&format!("/{path}"), serve);
    }
    routes
}

fn answer(file: &'static File, uri: &Uri, asked: &HeaderMap) -> Response {
    let caching = match file.path.starts_with("app/") {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    let tag = format!("W/\"{BUILD}\"");
    let about = [
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_TYPE, content_type(file.path)),
        (header::ETAG, &tag),
        (header::VARY, "accept-encoding"),
    ];
    let packed = [("br", file.brotli), ("gzip", file.gzip)]
        .into_iter()
        .find_map(|(coding, bytes)| Some((coding, bytes.filter(|_| accepts(asked, coding))?)));
    let body = match packed {
        _ if values(asked, header::IF_NONE_MATCH).any(|known| known == tag) => {
            StatusCode::NOT_MODIFIED.into_response()
        }
        Some((coding, bytes)) => ([(header::CONTENT_ENCODING, coding)], bytes).into_response(),
        None if file.path.ends_with(".html") => page(file, uri, asked).into_response(),
        None => file.plain.into_response(),
    };
    // The policy is for what runs as a page or a worker; on the rest it would be wasted bytes.
    let is_document = !file.path.starts_with("app/") || file.path.ends_with(".svg");
    (about, is_document.then_some(HEADERS), body).into_response()
}

fn page(file: &File, uri: &Uri, asked: &HeaderMap) -> String {
    let scheme = values(asked, HeaderName::from_static("x-forwarded-proto")).next();
    let host = values(asked, header::HOST).next().unwrap_or_default();
    // An address that parses has no character that means anything in HTML.
    let site = format!("{}://{host}", scheme.unwrap_or("http")).parse::<ServerAddress>();
    let page = String::from_utf8_lossy(file.plain)
        .replace("{{site}}", &site.map(String::from).unwrap_or_default())
        .replace("{{server}}", "here");
    // Relative addresses, so that the server also works under a proxy's path.
    if uri.path().ends_with('/') { page } else { page.replace("\"../", "\"./") }
}

fn values(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = headers.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

fn accepts(asked: &HeaderMap, coding: &str) -> bool {
    values(asked, header::ACCEPT_ENCODING).any(|offer| {
        let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(coding) && weight != Some(0.0)
    })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}
