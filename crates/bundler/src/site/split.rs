//! Splits the wasm along the functions in `crates/web/src/parts.rs`.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use wasm_split_cli_support::{Options, transform};

use crate::files::{Result, is_release, out_dir};

/// In `OUT_DIR`: for each part of the wasm, its files.
const PARTS: &str = "parts.json";

pub fn split(wasm: &Path, dist: &Path) -> Result<PathBuf> {
    let (whole, main) = (fs::read(wasm)?, out_dir()?.join("main.wasm"));
    let mut options = Options::new(&whole);
    (options.output_dir, options.main_out_path) = (dist, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./ui.js");
    let split = transform(options)?;
    if is_release() {
        split.split_modules.iter().try_for_each(|part| strip(part))?;
    }
    fs::write(out_dir()?.join(PARTS), serde_json::to_string(&split.prefetch_map)?)?;
    Ok(main)
}

/// A part's own file, and those that it shares with others.
pub fn files_of(part: &str) -> Result<Vec<String>> {
    let mut parts: HashMap<String, Vec<String>> =
        serde_json::from_slice(&fs::read(out_dir()?.join(PARTS))?)?;
    let files = parts.remove(part).ok_or_else(|| format!("parts.rs has no part `{part}`"))?;
    Ok(files.iter().map(|file| format!("{file}.wasm")).collect())
}

/// Drops the names, and the padding that the linker leaves for relocations.
fn strip(part: &Path) -> Result<()> {
    let mut config = walrus::ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    Ok(config.parse_file(part)?.emit_wasm_file(part)?)
}
