//! Builds the UI and hands it to `tauri::generate_context!`.

#[path = "../src-ui/bundle.rs"]
mod bundle;

use std::{env, error::Error};

use serde_json::{Value, json};
use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn Error>> {
    for input in ["core/src", "core/data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo:rerun-if-changed={input}");
    }
    let root = env::current_dir()?;
    let dist =
        bundle::build("mikla-page", &[root.join("src-ui"), root.join("src-tauri/page")], None)?;

    // Keep what the Tauri CLI passed. A list, because a lone "C:\..." would parse as a URL.
    let mut config: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| text.parse())?;
    config["build"]["frontendDist"] = json!([dist]);
    println!("cargo:rustc-env=TAURI_CONFIG={config}");

    // Undeclared commands would be open to every window.
    let manifest = AppManifest::new().commands(&["connect", "send"]);
    println!("cargo:rerun-if-changed=src-tauri/capabilities");
    let attributes = Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    Ok(tauri_build::try_build(attributes.app_manifest(manifest))?)
}
