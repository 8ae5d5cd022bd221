//! Builds the UI into a folder of web files. Used by build scripts, so that plain `cargo build`
//! and `cargo install` need no other tool.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

const WASM: &str = "wasm32-unknown-unknown";

/// Builds the `package` in the folder `source` into a folder under `OUT_DIR`, and returns that.
pub fn build(package: &str, source: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let dist = out.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    fs::create_dir_all(&dist)?;

    // Clippy has an OUT_DIR of its own, so its empty UI never reaches a real build.
    println!("cargo:rerun-if-env-changed=MIKLA_SKIP_UI");
    if env::var_os("CLIPPY_ARGS").is_some() || env::var_os("MIKLA_SKIP_UI").is_some() {
        return Ok(dist);
    }
    println!("cargo:rerun-if-changed={}", source.display());

    // OUT_DIR is <target>/<profile>/build/<package>/out, and <target>/<profile> is locked.
    let target_dir = out.ancestors().nth(4).unwrap_or(&out).join("ui");
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(compile(package, &target_dir)?)
        .out_name("ui")
        .web(true)?
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(&dist)?;
    copy_static_files(&source.join("static"), &dist)?;
    join_style_sheets(&source.join("src"), &dist.join("ui.css"))?;
    Ok(dist)
}

fn compile(package: &str, target_dir: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let (profile, folder) = match env::var("PROFILE")?.as_str() {
        "release" => ("ui", "ui"),
        _ => ("dev", "debug"),
    };
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "-p", package, "--target", WASM, "--profile", profile])
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        // The host's flags are not for wasm.
        .env("CARGO_ENCODED_RUSTFLAGS", "")
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err(format!("the UI did not build; it needs `rustup target add {WASM}`").into());
    }
    Ok(target_dir.join(WASM).join(folder).join(package.replace('-', "_") + ".wasm"))
}

fn copy_static_files(from: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    for file in files_under(from)? {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

/// Shared styles come first, so that a game's own override them.
fn join_style_sheets(source: &Path, joined: &Path) -> io::Result<()> {
    let mut sheets = files_under(source)?;
    sheets.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|sheet| {
        (sheet.parent() != Some(source), !sheet.starts_with(source.join("widgets")), sheet.clone())
    });
    fs::write(joined, sheets.iter().map(fs::read_to_string).collect::<io::Result<String>>()?)
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    Ok(files)
}
