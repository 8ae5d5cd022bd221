//! Builds the UI, and declares what the window may call.

use tauri_build::{AppManifest, Attributes};

fn main() -> mikla_bundler::Result<()> {
    for input in ["core/src", "core/data", "src-tauri/capabilities", "Cargo.toml", "Cargo.lock"] {
        println!("cargo:rerun-if-changed={input}");
    }
    mikla_bundler::build_window("mikla-page", &["src-ui".into(), "src-tauri/page".into()])?;

    // With no export of its own, MinGW's linker would export every symbol: more than a DLL can hold.
    if std::env::var("TARGET")?.ends_with("windows-gnu") {
        println!("cargo:rustc-link-arg-cdylib=-Wl,--exclude-all-symbols");
    }

    // Undeclared commands would be open to every window. Tauri writes them to `permissions/`, which
    // is committed, since a new file there would have the app built twice.
    let manifest = AppManifest::new().commands(&["connect", "page_error", "send", "vibrate"]);
    let attributes = Attributes::new().capabilities_path_pattern("src-tauri/capabilities/*.json");
    Ok(tauri_build::try_build(attributes.app_manifest(manifest))?)
}
