//! The web build, as a browser and a link's preview ask for it.

use reqwest::{Method, Response};

use crate::{process::Process, raw};

async fn ask(server: &Process, path: &str, headers: &[(&str, &str)]) -> Response {
    let request = raw::request(server, Method::GET, path);
    let request =
        headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
    request.send().await.unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}

/// The files that a page names, by their paths.
fn links(page: &str) -> Vec<&str> {
    page.split('"').filter_map(|value| value.strip_prefix('.')).collect()
}

#[tokio::test]
async fn each_place_has_a_page_of_its_own_whose_files_are_all_there() {
    let server = Process::start(&["--requests-per-minute", "1"]).await;
    for (path, title) in [
        ("/", "Mikla - "),
        ("/numble", "Numble - Daily Math Equation Puzzle<"),
        ("/bubble", "Number Bubble - "),
        ("/lingo", "Lingo - "),
    ] {
        let response = ask(&server, path, &[]).await;
        assert_eq!(header(&response, "cache-control"), "no-cache");
        let policy = header(&response, "content-security-policy");
        assert!(policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';"));
        let page = response.text().await.unwrap();
        assert!(page.contains(&format!("<title>{title}")) && !page.contains("{{"), "{page}");
        assert!(page.contains(&format!("content=\"{}/preview.png\"", server.url)));
        assert!(links(&page).len() > 6);
        for link in links(&page) {
            assert_eq!(ask(&server, link, &[]).await.status(), 200, "{link}");
        }
    }
    let manifest: serde_json::Value =
        raw::get(&server, "/manifest.webmanifest").await.parse().unwrap();
    for icon in manifest["icons"].as_array().unwrap() {
        let icon = ask(&server, &format!("/{}", icon["src"].as_str().unwrap()), &[]).await;
        assert_eq!(header(&icon, "content-type"), "image/png");
    }
    let licences = raw::get(&server, "/licences.txt").await;
    for name in ["inter-OFL.txt", "LGPL-2.1.txt", "98css", "serde_json-", "wasm-bindgen-"] {
        assert!(licences.contains(name), "{name}");
    }
}

#[tokio::test]
async fn a_build_s_files_are_cached_for_ever_and_come_as_small_as_the_browser_can_read() {
    let server = Process::start(&[]).await;
    let page = raw::get(&server, "/").await;
    let script = links(&page).into_iter().find(|link| link.ends_with("/mikla.js")).unwrap();
    let plain = raw::get(&server, script).await.len();
    for (accepted, coding) in
        [("gzip, deflate, br", "br"), ("br;q=0, GZIP;q=0.5", "gzip"), ("identity", ""), (";;", "")]
    {
        let response = ask(&server, script, &[("accept-encoding", accepted)]).await;
        assert_eq!(header(&response, "content-encoding"), coding);
        assert_eq!(header(&response, "vary"), "accept-encoding");
        assert_eq!(header(&response, "cache-control"), "public, max-age=31536000, immutable");
        assert_eq!(response.bytes().await.unwrap().len() < plain, !coding.is_empty());
    }
    let worker = ask(&server, "/sw.js", &[]).await;
    for (tag, status) in [(header(&worker, "etag"), 304), ("W/\"earlier\"", 200)] {
        assert_eq!(ask(&server, "/sw.js", &[("if-none-match", tag)]).await.status(), status);
    }
    assert_eq!(ask(&server, "/app/earlier/ui.js", &[]).await.status(), 404);
}

#[tokio::test]
async fn the_preview_s_address_follows_a_proxy_and_takes_no_markup() {
    let server = Process::start(&[]).await;
    for (host, picture) in
        [("games.example", "https://games.example/preview.png"), ("\"><b>", "/preview.png")]
    {
        let response =
            ask(&server, "/numble", &[("host", host), ("x-forwarded-proto", "https")]).await;
        assert!(
            response.text().await.unwrap().contains(&format!("content=\"{picture}\"")),
            "{host}"
        );
    }
}
