//! The server's HTTPS, with certificates from files and from Pebble, an ACME authority for tests.
//! All of it is on loopback, under the name `localhost`.

mod site;

use std::{fs, os::unix::fs::PermissionsExt};

use mikla_e2e::{Desktop, wait_for, wait_until_eq};

use crate::site::Site;

const A_DAY_S: u32 = 86_400;

#[test]
fn a_certificate_is_ordered_once_and_serves_after_a_restart_with_the_authority_down() {
    let site = Site::new();
    let (pebble, server) = (site.start_authority(A_DAY_S), site.start_with_domain());
    let first = site.serial();
    site.wait_for_log("server.log", "CertCacheStore");
    let keys = fs::metadata(site.file("certificates")).unwrap();
    assert_eq!(keys.permissions().mode() & 0o077, 0);

    drop(server);
    let server = site.start_with_domain();
    assert_eq!(site.serial(), first);
    assert_eq!(site.log("pebble.log").matches("Added order").count(), 1);

    drop((pebble, server));
    let _server = site.start_with_domain();
    assert_eq!(site.serial(), first);
}

#[test]
fn an_authority_that_is_down_is_asked_again_and_a_certificate_is_renewed_in_time() {
    let site = Site::new();
    let _server = site.start_with_domain();
    site.wait_for_log("server.log", "no new certificate yet");
    let _pebble = site.start_authority(9);
    let first = site.serial();
    wait_until_eq(|| site.serial() != first, true);
}

#[test]
fn plain_http_is_redirected_and_a_page_has_the_security_headers_and_its_own_address() {
    let site = Site::new();
    let _server =
        site.start(&["--domain", "localhost", "--tls-cert", "own.pem", "--tls-key", "own.key"]);
    let plain = format!("http://127.0.0.1:{}/numble?code=A%20B", site.plain_port);
    let answer = site.curl(&["--include", "--header", "host: elsewhere.example", &plain]);
    assert!(answer.starts_with("HTTP/1.1 308"), "{answer}");
    assert!(answer.contains(&format!("location: {}/numble?code=A%20B\r", site.url())), "{answer}");

    let page = site.curl(&["--include", "--location", &plain]);
    let picture = format!("{}/preview.png", site.url());
    for part in
        ["strict-transport-security: max-age=", "frame-ancestors 'none'", "nosniff", &picture]
    {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_certificate_that_cannot_be_used_is_named_with_the_cause() {
    let site = Site::new();
    for (chain, key, message) in [
        ("none.pem", "own.key", "cannot use none.pem for HTTPS: I/O error"),
        ("own.key", "own.key", "cannot use own.key for HTTPS: it holds no certificate"),
        ("own.pem", "root.key", "cannot use root.key for HTTPS: keys may not be consistent"),
    ] {
        let status = site.server(&["--tls-cert", chain, "--tls-key", key]).status().unwrap();
        let log = site.log("server.log");
        assert!(!status.success() && log.contains(message), "{log}");
    }
}

#[test]
fn the_app_goes_online_with_a_school_s_own_authority_only_if_the_system_trusts_it() {
    let (site, mut desktop) = (Site::new(), Desktop::default());
    // The certificate is of today.
    desktop.clock = None;
    let _server = site.start(&["--tls-cert", "own.pem", "--tls-key", "own.key"]);
    let (url, metrics) = (site.url(), format!("{}/metrics", site.url()));
    let window = desktop.launch(&[]);
    window.click("Settings");
    window.click_on("#server-address");
    window.wait_for("#server-address:focus");
    window.type_text(&url);
    window.wait_until(&format!("document.activeElement.value === '{url}'"));
    window.click("Test");
    window.wait_for_text("#server-note", "Nothing answers");
    window.kill();

    desktop.variables.push(("SSL_CERT_FILE", site.file("root.pem").display().to_string()));
    let window = desktop.launch(&["lingo", "--server", &url]);
    window.click("Ranked mode");
    window.wait_for("[data-rating]");
    wait_for("the player", || site.curl(&[&metrics]).find("mikla_players_connected 1").ok_or(()));
}
