//! A page for each place, and the headers that go with them.
//!
//! Whoever hosts a page fills in `{{site}}`, its own address, and `{{server}}`.

use std::{collections::HashMap, fs, path::Path};

use serde_json::json;

use super::FIRST_FILES;
use crate::bundle::Result;

/// The player may name any server in Settings, so connections are limited by kind and not by host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; font-src 'self'; manifest-src 'self'; worker-src 'self'; \
    connect-src 'self' https: wss: http://localhost:* ws://localhost:* http://127.0.0.1:* \
    ws://127.0.0.1:*; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", POLICY),
    ("cross-origin-opener-policy", "same-origin-allow-popups"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
];

const ENGLISH: &str = include_str!("../../../core/data/texts/en.txt");

/// Its path, the key of its title, and its description.
const PAGES: [(&str, &str, &str); 4] = [
    (
        "",
        "title-home",
        "Guess the daily equation in Numble, pop numbers against the clock in Number Bubble, and \
         find Latvian words in Lingo. No ads and no tracking.",
    ),
    ("numble", "title-numble", "Guess the daily equation in 6 tries. A new math puzzle every day!"),
    (
        "bubble",
        "title-bubble",
        "Pop the numbers in order before the time runs out, and mind the bombs. A new grid every day!",
    ),
    ("lingo", "title-lingo", "Guess Latvian words in six tries, by yourself or against a friend."),
];

/// `parts` has the files of each part of the wasm.
pub fn write(site: &Path, app: &str, parts: &HashMap<String, Vec<String>>) -> Result<()> {
    let template = fs::read_to_string(site.join("index.html"))?;
    for (path, key, description) in PAGES {
        let title = ENGLISH.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
        let title = title.ok_or("a page has no title")?;
        let own = parts.get(path).into_iter().flatten().map(|part| format!("{part}.wasm"));
        let mut files = Vec::from(FIRST_FILES.map(String::from));
        files.splice(1..1, own);
        // The other two games have fonts of their own.
        files.retain(|file| !file.ends_with(".woff2") || !parts.contains_key(path));
        let page = [
            (
                "{{preloads}}",
                &*files.iter().map(|file| preload(file)).collect::<Vec<_>>().join("\n"),
            ),
            ("{{app}}", &format!("{{{{root}}}}{app}")),
            ("{{root}}", if path.is_empty() { "./" } else { "../" }),
            // A page may not name this one itself.
            ("{{policy}}", POLICY.trim_end_matches("; frame-ancestors 'none'")),
            ("{{path}}", path),
            ("{{name}}", title.split(" - ").next().unwrap_or(title)),
            ("{{title}}", title),
            ("{{description}}", description),
        ]
        .iter()
        .fold(template.clone(), |page, (hole, filling)| page.replace(hole, filling));
        fs::create_dir_all(site.join(path))?;
        fs::write(site.join(path).join("index.html"), page)?;
    }
    write_settings_of_hosts(site)
}

fn preload(file: &str) -> String {
    let how = match file.rsplit('.').next() {
        Some("js") => r#"rel="modulepreload""#,
        Some("wasm") => r#"rel="preload" as="fetch" crossorigin"#,
        _ => r#"rel="preload" as="font" crossorigin"#,
    };
    format!(r#"<link {how} href="{{{{app}}}}{file}">"#)
}

/// `vercel.json`, and `_headers` for Netlify and Cloudflare Pages.
fn write_settings_of_hosts(site: &Path) -> Result<()> {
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
