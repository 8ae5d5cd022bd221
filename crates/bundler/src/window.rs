//! The page in a Tauri window.

use std::{env, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    files::{Result, address},
    page,
};

/// Builds `package`, with the styles and static files of `sources`, and hands the result to
/// `tauri::generate_context!`.
pub fn build_window(package: &str, sources: &[PathBuf]) -> Result<()> {
    let dist = page::build(package, sources, None)?;
    // Keep what the Tauri CLI passed.
    let mut config: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| text.parse())?;
    // Relative, since Tauri keeps it in the binary. A list, since a lone "C:/..." would be a URL.
    config["build"]["frontendDist"] = json!([address(&dist, &env::current_dir()?)]);
    println!("cargo:rustc-env=TAURI_CONFIG={config}");
    Ok(())
}
