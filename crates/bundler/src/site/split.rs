//! Splits the wasm along the functions in `crates/web/src/parts.rs`.

use std::{
    collections::{HashMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use mikla_core::app::Route;
use wasm_split_cli_support::{Options, transform};

use super::profile::is_optimised;
use crate::files::{Result, out_dir};

/// In `OUT_DIR`: for each part of the wasm, its files.
const PARTS: &str = "parts.json";
/// A larger chunk is worth a request of its own.
const MOST_BYTES_TO_REPEAT: usize = 64 << 10;

type Files = HashMap<String, Vec<String>>;

pub fn part_of(route: Route) -> &'static str {
    if route == Route::Home { "home" } else { route.path() }
}

pub fn split(wasm: &Path, dist: &Path) -> Result<PathBuf> {
    let (whole, main) = (fs::read(wasm)?, out_dir()?.join("main.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (dist, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./ui.js");
    let split = transform(options)?;
    if is_optimised() {
        split.split_modules.iter().try_for_each(|part| strip(part))?;
    }
    fs::write(out_dir()?.join(PARTS), serde_json::to_string(&pack(split.prefetch_map, dist)?)?)?;
    Ok(main)
}

/// Gives each part a file that holds its small chunks, for `fetch-part.js` to take out. Returns the
/// files of each part.
fn pack(mut parts: Files, dist: &Path) -> Result<Files> {
    let mut packed = HashSet::new();
    for (part, files) in &mut parts {
        let (mut holder, mut large) = (walrus::Module::default(), Vec::new());
        let own = format!("split_{part}.wasm");
        for name in files.iter().map(|chunk| format!("{chunk}.wasm")) {
            let data = fs::read(dist.join(&name))?;
            if data.len() > MOST_BYTES_TO_REPEAT && name != own {
                large.push(name);
            } else {
                packed.insert(name.clone());
                holder.customs.add(walrus::RawCustomSection { name, data });
            }
        }
        *files = [vec![format!("{part}.wasm")], large].concat();
        holder.emit_wasm_file(dist.join(&files[0]))?;
    }
    packed.iter().try_for_each(|name| fs::remove_file(dist.join(name)))?;
    let loader = fs::read_to_string(dist.join("parts.js"))?.replace("fetch(", "fetchChunk(");
    let import = r#"import { fetchChunk } from "./fetch-part.js";"#;
    fs::write(dist.join("parts.js"), format!("{import}\n{loader}"))?;
    Ok(parts)
}

/// A part's own file, and the large ones that it shares with others.
pub fn files_of(part: &str) -> Result<Vec<String>> {
    let mut parts: Files = serde_json::from_slice(&fs::read(out_dir()?.join(PARTS))?)?;
    Ok(parts.remove(part).ok_or_else(|| format!("parts.rs has no part `{part}`"))?)
}

/// Drops the names, and the padding that the linker leaves for relocations.
fn strip(part: &Path) -> Result<()> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse_file(part)?.emit_wasm_file(part)?)
}
