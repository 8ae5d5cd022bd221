//! The page in a Tauri window.

use std::{env, path::PathBuf};

use serde_json::{Value, json};

use crate::{
    files::{Result, address, copy_files, empty_folder, is_release},
    page,
};

/// Builds `package`, with the styles and static files of `sources`, and hands the result to
/// `tauri::generate_context!`.
pub fn build_window(package: &str, sources: &[PathBuf]) -> Result<()> {
    let (mut dist, root) =
        (page::build(package, sources, is_release(), None)?, env::current_dir()?);
    // Tauri keeps the path in the program, so a release's must be one inside the project.
    if is_release() && !dist.starts_with(&root) {
        let copy = root.join("gen/window");
        empty_folder(&copy)?;
        copy_files(&dist, &copy)?;
        dist = copy;
    }
    // Keep what the Tauri CLI passed.
    let mut config: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| text.parse())?;
    // A list, since a lone "C:/..." would be a URL.
    config["build"]["frontendDist"] = json!([address(&dist, &root)]);
    println!("cargo:rustc-env=TAURI_CONFIG={config}");
    Ok(())
}
