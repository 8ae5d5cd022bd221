//! The headers that go with the pages.

use std::{fs, path::Path};

use serde_json::json;

use crate::files::Result;

/// The player may name any server in Settings, so connections are limited by kind and not by host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; manifest-src 'self'; worker-src 'self'; \
    connect-src 'self' https: wss: http://localhost:* ws://localhost:* http://127.0.0.1:* \
    ws://127.0.0.1:* http://*.local:*; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", POLICY),
    ("cross-origin-opener-policy", "same-origin-allow-popups"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

/// A page may not name its `frame-ancestors` itself.
pub fn policy_in_page() -> &'static str {
    POLICY.trim_end_matches("; frame-ancestors 'none'")
}

/// `vercel.json`, and `_headers` for Netlify and Cloudflare Pages.
pub fn write_host_settings(site: &Path) -> Result<()> {
    let for_ever = [("cache-control", "public, max-age=31536000, immutable")];
    let (mut rules, mut lines) = (Vec::new(), String::new());
    for (folder, headers) in [("/", &HEADERS[..]), ("/app/", &for_ever)] {
        lines += &format!("{folder}*\n");
        lines.extend(headers.iter().map(|(name, value)| format!("  {name}: {value}\n")));
        let headers = headers.iter().map(|(key, value)| json!({ "key": key, "value": value }));
        rules
            .push(json!({ "source": format!("{folder}(.*)"), "headers": Vec::from_iter(headers) }));
    }
    fs::write(site.join("vercel.json"), format!("{:#}\n", json!({ "headers": rules })))?;
    Ok(fs::write(site.join("_headers"), lines)?)
}
