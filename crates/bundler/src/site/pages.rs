//! A page for each route.
//!
//! Whoever hosts a page fills in `{{site}}`, its own address, and `{{server}}`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mikla_core::{app::Route, texts::Language};

use super::{first_screen, headers, split};
use crate::files::Result;

/// What the first screen needs before it can be seen. The page names these itself.
const FOR_FIRST_PAINT: [&str; 3] = ["ui.css", "early-input.js", "first-screen.js"];
/// The rest of what every page needs to start.
const FOR_START: [&str; 9] = [
    "ui_bg.wasm",
    "recovery.js",
    "boot.js",
    "ui.js",
    "parts.js",
    "device.js",
    "network.js",
    "site.js",
    "storage.js",
];

/// Makes the pages from `site/index.html`, and gives their files. `app` is the build's folder.
pub fn write(site: &Path, app: &str) -> Result<Vec<PathBuf>> {
    let template = fs::read_to_string(site.join("index.html"))?;
    let mut pages = Vec::new();
    for &route in Route::ALL {
        let name = mikla_ui::route_name(route);
        let text = |kind| {
            let key = format!("{kind}-{name}");
            Language::default().find(&key).ok_or(format!("en.txt lacks {key}"))
        };
        let preloads = first_files(route)?.split_off(FOR_FIRST_PAINT.len());
        let fillings = [
            (
                "{{preloads}}",
                &*Vec::from_iter(preloads.iter().map(|file| preload(file))).join("\n"),
            ),
            ("{{stopped}}", &String::from_iter(Language::all().map(stopped_notice))),
            ("{{app}}", &format!("{{{{root}}}}{app}")),
            ("{{root}}", if route == Route::Home { "./" } else { "../" }),
            ("{{policy}}", headers::policy_in_page()),
            ("{{title}}", text("title")?),
            ("{{description}}", text("description")?),
            ("{{screen}}", &first_screen::html(route)?),
        ];
        let page =
            fillings.iter().fold(template.clone(), |page, (hole, text)| page.replace(hole, text));
        let file = site.join(route.path()).join("index.html");
        fs::create_dir_all(site.join(route.path()))?;
        fs::write(&file, page)?;
        pages.push(file);
    }
    Ok(pages)
}

/// What `recovery.js` shows when the wasm cannot. It leads Home, in case the screen is the cause.
fn stopped_notice(language: Language) -> String {
    let [title, text, again] =
        [language.text("stopped"), language.text("stopped-in-page"), language.text("online-retry")];
    let code = language.code();
    format!(
        r#"<template class="stopped" lang="{code}"><main class="poster failure"><h1>{title}</h1><p role="alert">{text}</p><a class="button primary">{again}</a><pre></pre></main></template>"#
    )
}

/// All that a route's page loads before it can be played, the most urgent first.
pub fn first_files(route: Route) -> Result<Vec<String>> {
    let mut files =
        Vec::from_iter(FOR_FIRST_PAINT.iter().chain(&FOR_START).map(|&file| file.into()));
    match route {
        Route::Home => {}
        Route::Together => files.extend(split::files_of("rest")?),
        game => files.extend(split::files_of(game.path())?),
    }
    // The other games have fonts of their own.
    if matches!(route, Route::Home | Route::Numble | Route::Together) {
        files.push("fonts/inter-latin.woff2".into());
    }
    Ok(files)
}

/// The first screen's fonts and pictures go before any code.
fn preload(file: &str) -> String {
    let how = match file.rsplit('.').next() {
        Some("js") => r#"rel="modulepreload" fetchpriority="low""#,
        Some("wasm") => r#"rel="preload" as="fetch" crossorigin fetchpriority="low""#,
        _ => r#"rel="preload" as="font" crossorigin"#,
    };
    format!(r#"<link {how} href="{{{{app}}}}{file}">"#)
}
