//! Makes the web build: a folder that any host can serve.
//!
//! All that a page loads is in `app/BUILD/`, whose name changes with its contents. So it can be
//! cached for ever, and a page never meets a file of another build.

mod compress;
mod embed;
mod first_screen;
mod headers;
mod licences;
mod pages;
mod profile;
mod script;
mod sheets;
mod split;

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use mikla_core::app::Route;
use serde_json::json;

use crate::{
    files::{Result, address, copy_files, empty_folder, files_under, out_dir, rerun_if_changed},
    page,
};

/// Where the pages name their build, until that has a name.
const BUILD: &str = "{{build}}";

/// Fills `OUT_DIR/site` from the project at `root`, and writes `OUT_DIR/web.rs`, which embeds it.
pub fn build(root: &Path) -> Result<()> {
    let site = out_dir()?.join("site");
    empty_folder(&site)?;
    let build = if page::is_skipped() { String::new() } else { fill(root, &site)? };
    embed::write(&site, &build)
}

/// Gives the build's name.
fn fill(root: &Path, site: &Path) -> Result<String> {
    let inputs = ["core/src", "core/data", "crates/spreadsheet", "icons", "LICENSE"];
    for input in inputs.into_iter().chain(["Cargo.toml", "Cargo.lock"]) {
        rerun_if_changed(&root.join(input));
    }
    let sources = [root.join("src-ui"), root.join("crates/web")];
    let dist = page::build("mikla-web", &sources, profile::is_optimised(), Some(split::split))?;
    script::join_modules_in(&dist)?;
    sheets::write(&sources, &dist)?;
    copy_files(&root.join("crates/web/site"), site)?;
    copy_files(&root.join("icons/web"), site)?;
    fs::copy(root.join("icons/icon.svg"), site.join("icon.svg"))?;
    fs::write(site.join("licences.txt"), licences::gather(root)?)?;
    headers::write_host_settings(site)?;
    let pages = pages::write(site, &format!("app/{BUILD}/"))?;

    let build = fingerprint(&[&dist, site])?;
    for page in pages {
        fs::write(&page, fs::read_to_string(&page)?.replace(BUILD, &build))?;
    }
    let app = format!("app/{build}/");
    copy_files(&dist, &site.join(&app))?;
    list_files_to_cache(site, &dist, &app)?;
    compress::files_in(site)?;
    Ok(build)
}

fn fingerprint(folders: &[&Path]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    for folder in folders {
        for file in files_under(folder)? {
            (address(&file, folder), fs::read(&file)?).hash(&mut hasher);
        }
    }
    Ok(format!("{:012x}", hasher.finish() >> 16))
}

/// Any visit is enough for Home and Numble offline. The rest waits until the player stays.
fn list_files_to_cache(site: &Path, dist: &Path, app: &str) -> Result<()> {
    let mut needed = [pages::first_files(Route::Home)?, split::files_of("reader")?].concat();
    needed.extend(split::files_of("numble")?.into_iter().chain([sheets::WHOLE.into()]));
    let files = files_under(dist)?.into_iter().map(|file| address(&file, dist));
    let (first, rest): (Vec<_>, Vec<_>) =
        files.filter(|file| !file.ends_with(".txt")).partition(|file| needed.contains(file));
    let routes = Vec::from_iter(Route::ALL.iter().map(|route| route.path()));
    let build = json!({ "app": app, "routes": routes, "first": first, "rest": rest });
    let worker = fs::read_to_string(site.join("sw.js"))?;
    Ok(fs::write(site.join("sw.js"), format!("const BUILD = {build};\n\n{worker}"))?)
}
