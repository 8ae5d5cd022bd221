//! A page for each route.
//!
//! Whoever hosts a page fills in `{{site}}`, its own address, and `{{server}}`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use mikla_core::{
    app::Route,
    texts::{self, Language},
};

use super::{first_screen, headers, script, sheets, split};
use crate::files::Result;

/// Makes the pages from `site/index.html`, and gives their files. `app` is the build's folder.
pub fn write(site: &Path, app: &str) -> Result<Vec<PathBuf>> {
    let template = fs::read_to_string(site.join("index.html"))?;
    let mut pages = Vec::new();
    for &route in Route::ALL {
        let preloads =
            String::from_iter(first_files(route)?.iter().filter_map(|file| preload(file)));
        let fillings = [
            ("{{preloads}}", &*preloads),
            ("{{part}}", split::part_of(route)),
            ("{{stopped}}", &String::from_iter(Language::all().map(stopped_notice))),
            ("{{app}}", &format!("{{{{root}}}}{app}")),
            ("{{root}}", if route == Route::Home { "./" } else { "../" }),
            ("{{policy}}", headers::policy_in_page()),
            ("{{title}}", Language::default().text(mikla_ui::title_of(route))),
            ("{{description}}", Language::default().text(description(route))),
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
    let [title, text, again] = [
        language.text(texts::STOPPED),
        language.text(texts::STOPPED_IN_PAGE),
        language.text(texts::ONLINE_RETRY),
    ];
    let code = language.code();
    format!(
        r#"<template class="stopped" lang="{code}"><main class="poster failure"><h1>{title}</h1><p role="alert">{text}</p><a class="button primary">{again}</a><pre></pre></main></template>"#
    )
}

fn description(route: Route) -> texts::Text {
    match route {
        Route::Home => texts::DESCRIPTION_HOME,
        Route::Numble => texts::DESCRIPTION_NUMBLE,
        Route::Bubble => texts::DESCRIPTION_BUBBLE,
        Route::Lingo => texts::DESCRIPTION_LINGO,
        Route::Together => texts::DESCRIPTION_TOGETHER,
    }
}

/// All that a route's page loads before it can be played.
pub fn first_files(route: Route) -> Result<Vec<String>> {
    let mut files = vec![sheets::of(route), script::FILE.into(), "ui_bg.wasm".into()];
    files.extend(split::files_of(split::part_of(route))?);
    // The other games have fonts of their own.
    if matches!(route, Route::Home | Route::Numble | Route::Together) {
        files.push("fonts/inter-latin.woff2".into());
    }
    Ok(files)
}

/// `None` for the script and the sheet, which the page names anyway.
fn preload(file: &str) -> Option<String> {
    let how = match file.rsplit('.').next()? {
        "wasm" => r#"as="fetch" fetchpriority="low""#,
        "woff2" => r#"as="font""#,
        _ => return None,
    };
    Some(format!(r#"<link rel="preload" {how} crossorigin href="{{{{app}}}}{file}">"#))
}
