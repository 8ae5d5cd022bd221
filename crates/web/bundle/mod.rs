//! Makes the web build: a folder that any host can serve. Part of the server's build script.
//!
//! All that a page loads is in `app/BUILD/`, whose name changes with its contents. So it can be
//! cached for ever, and a page never meets a file of another build.

mod licences;
mod packing;
mod pages;

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

pub use pages::HEADERS;
use serde_json::json;
use wasm_split_cli_support::{Options, transform};

use crate::bundle::{self, Result};

/// What a page needs before it can show anything, beside its style sheet. The wasm is first, so
/// that it does not wait for a connection.
const FIRST_FILES: [&str; 9] = [
    "ui_bg.wasm",
    "boot.js",
    "ui.js",
    "parts.js",
    "device.js",
    "network.js",
    "site.js",
    "storage.js",
    "fonts/inter-latin.woff2",
];
/// In `OUT_DIR`: for each part of the wasm, its files.
const PARTS: &str = "parts.json";

/// Fills the folder `site`, and gives the build's name. With no UI built, it stays empty.
pub fn build(root: &Path, out: &Path, site: &Path) -> Result<String> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    let dist =
        bundle::build("mikla-web", &[root.join("src-ui"), root.join("crates/web")], Some(split))?;
    if !dist.join("ui.js").exists() {
        return Ok(String::new());
    }
    for input in ["core/src", "core/data", "icons", "LICENSE", "Cargo.toml", "Cargo.lock"] {
        println!("cargo:rerun-if-changed={}", root.join(input).display());
    }
    bundle::copy_files(&root.join("crates/web/site"), site)?;
    bundle::copy_files(&root.join("icons/web"), site)?;
    fs::copy(root.join("icons/icon.svg"), site.join("icon.svg"))?;
    fs::write(site.join("licences.txt"), licences::gather(root, out)?)?;
    packing::trim(&dist)?;

    let build = fingerprint(&[&dist, site])?;
    let app = format!("app/{build}/");
    bundle::copy_files(&dist, &site.join(&app))?;
    pages::write(site, &app, &serde_json::from_slice(&fs::read(out.join(PARTS))?)?)?;
    name_files_to_cache(site, &dist, &app)?;
    packing::compress(site)?;
    Ok(build)
}

/// A file's address under a folder.
pub fn name(file: &Path, folder: &Path) -> String {
    file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/")
}

fn split(wasm: &Path, dist: &Path) -> Result<PathBuf> {
    let (whole, main) = (fs::read(wasm)?, dist.with_file_name("main.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (dist, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./ui.js");
    let split = transform(options)?;
    split.split_modules.iter().try_for_each(|part| packing::shrink_part(part))?;
    fs::write(dist.with_file_name(PARTS), json!(split.prefetch_map).to_string())?;
    Ok(main)
}

fn fingerprint(folders: &[&Path]) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    // The pages are made from more than the files.
    include_str!("pages.rs").hash(&mut hasher);
    for folder in folders {
        let mut files = bundle::files_under(folder)?;
        files.sort();
        for file in files {
            (name(&file, folder), fs::read(&file)?).hash(&mut hasher);
        }
    }
    Ok(format!("{:012x}", hasher.finish() >> 16))
}

fn name_files_to_cache(site: &Path, dist: &Path, app: &str) -> Result<()> {
    let mut files: Vec<_> = bundle::files_under(dist)?.iter().map(|f| name(f, dist)).collect();
    files.retain(|file| !file.ends_with(".txt"));
    files.sort();
    let (first, rest): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| file == "ui.css" || FIRST_FILES.contains(&&**file));
    let build = json!({ "app": app, "first": first, "rest": rest });
    let worker = fs::read_to_string(site.join("sw.js"))?;
    Ok(fs::write(site.join("sw.js"), format!("const BUILD = {build};\n\n{worker}"))?)
}
