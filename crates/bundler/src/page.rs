//! Compiles a package to wasm, and gathers it with its glue, its styles and its static files.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::{
    files::{Result, copy_files, empty_folder, out_dir, rerun_if_changed},
    styles,
};

const WASM: &str = "wasm32-unknown-unknown";

/// What cargo said as it built the wasm, in `OUT_DIR`.
pub const MESSAGES: &str = "cargo-messages.jsonl";

/// Takes a wasm file and the folder for its parts, and gives the main part.
pub type Splitter = fn(&Path, &Path) -> Result<PathBuf>;

/// Clippy has an `OUT_DIR` of its own, so its empty UI never reaches a real build.
pub fn is_skipped() -> bool {
    println!("cargo:rerun-if-env-changed=MIKLA_SKIP_UI");
    env::var_os("CLIPPY_ARGS").is_some() || env::var_os("MIKLA_SKIP_UI").is_some()
}

/// Builds `package` into a folder under `OUT_DIR`, and returns that. The folder also gets the
/// `static` files and the style sheets of each of the `sources`.
pub fn build(
    package: &str,
    sources: &[PathBuf],
    is_optimised: bool,
    split: Option<Splitter>,
) -> Result<PathBuf> {
    let dist = out_dir()?.join("dist");
    empty_folder(&dist)?;
    if is_skipped() {
        return Ok(dist);
    }
    sources.iter().for_each(|source| rerun_if_changed(source));

    let wasm = compile(package, is_optimised)?;
    Bindgen::new()
        .input_path(split.map_or(Ok(wasm.clone()), |split| split(&wasm, &dist))?)
        .out_name("ui")
        .web(true)?
        .keep_lld_exports(split.is_some())
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate(&dist)?;

    for source in sources {
        copy_files(&source.join("static"), &dist)?;
    }
    fs::write(dist.join("ui.css"), styles::join(sources, |_| true)?)?;
    Ok(dist)
}

fn compile(package: &str, is_optimised: bool) -> Result<PathBuf> {
    // OUT_DIR is <target>[/<triple>]/<profile>/build/<package>/out, and the profile's folder is
    // locked. The wasm is the same for every triple.
    let (out, triple) = (out_dir()?, env::var("TARGET")?);
    let target = out.ancestors().skip(4).find(|folder| !folder.ends_with(&triple));
    let target_dir = &target.unwrap_or(&out).join("ui");
    let (profile, folder) = if is_optimised { ("ui", "ui") } else { ("dev", "debug") };
    // Of the host's flags, only those that keep the builder's paths out are for wasm too.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    let flags = Vec::from_iter(flags.split('\x1f').filter(|flag| flag.starts_with("--remap-path")));
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "-p", package, "--target", WASM, "--profile", profile])
        .arg("--message-format=json-render-diagnostics")
        .stdout(fs::File::create(out.join(MESSAGES))?)
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err(format!("the UI did not build; it needs `rustup target add {WASM}`").into());
    }
    Ok(target_dir.join(WASM).join(folder).join(package.replace('-', "_") + ".wasm"))
}
