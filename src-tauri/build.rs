//! Builds the UI, and declares what the window may call.

use tauri_build::{AppManifest, Attributes};

fn main() -> mikla_bundler::Result<()> {
    for input in ["core/src", "core/data", "src-tauri/capabilities", "Cargo.toml", "Cargo.lock"] {
        println!("cargo:rerun-if-changed={input}");
    }
    mikla_bundler::build_window("mikla-page", &["src-ui".into(), "src-tauri/page".into()])?;

    // Undeclared commands would be open to every window.
    let manifest = AppManifest::new().commands(&["connect", "send"]);
    let attributes = Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    Ok(tauri_build::try_build(attributes.app_manifest(manifest))?)
}
