#[path = "../../../src-ui/bundle.rs"]
mod bundle;

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let dist = bundle::build("empty-window-ui", &[env::current_dir()?.join("ui")], None)?;
    let config = serde_json::json!({ "build": { "frontendDist": [dist] } });
    println!("cargo:rustc-env=TAURI_CONFIG={config}");
    tauri_build::build();
    Ok(())
}
