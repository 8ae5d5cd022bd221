//! Builds the UI into a folder of web files. Used by build scripts, so that plain `cargo build`
//! and `cargo install` need no other tool.

use std::{
    env,
    error::Error,
    fs, io, mem,
    path::{Path, PathBuf},
    process::Command,
};

use wasm_bindgen_cli_support::{Bindgen, Output};

const WASM: &str = "wasm32-unknown-unknown";

/// What cargo said as it built the wasm, in `OUT_DIR`.
pub const MESSAGES: &str = "cargo-messages.jsonl";

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Takes a wasm file and the folder for its parts, and gives the main part.
pub type Splitter = fn(&Path, &Path) -> Result<PathBuf>;

/// Builds `package` into a folder under `OUT_DIR`, and returns that. The folder also gets the
/// `static` files and the style sheets of each of the `sources`.
pub fn build(package: &str, sources: &[PathBuf], split: Option<Splitter>) -> Result<PathBuf> {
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
    for source in sources {
        println!("cargo:rerun-if-changed={}", source.display());
    }

    let wasm = compile(package, &out)?;
    let bindings = Bindgen::new()
        .input_path(split.map_or(Ok(wasm.clone()), |split| split(&wasm, &dist))?)
        .out_name("ui")
        .web(true)?
        .keep_lld_exports(split.is_some())
        .remove_name_section(true)
        .remove_producers_section(true)
        .omit_default_module_path(false)
        .generate_output()?;
    write_with_short_imports(bindings, &dist)?;
    let mut styles = String::new();
    for source in sources {
        copy_files(&source.join("static"), &dist)?;
        styles += &style_sheets(&source.join("src"))?;
    }
    fs::write(dist.join("ui.css"), styles)?;
    Ok(dist)
}

fn compile(package: &str, out: &Path) -> Result<PathBuf> {
    // OUT_DIR is <target>/<profile>/build/<package>/out, and <target>/<profile> is locked.
    let target_dir = &out.ancestors().nth(4).unwrap_or(out).join("ui");
    let (profile, folder) = match env::var("PROFILE")?.as_str() {
        "release" => ("ui", "ui"),
        _ => ("dev", "debug"),
    };
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--locked", "-p", package, "--target", WASM, "--profile", profile])
        .arg("--message-format=json-render-diagnostics")
        .stdout(fs::File::create(out.join(MESSAGES))?)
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

/// Numbers the glue's functions. Their names end in hashes, which no compression shrinks.
fn write_with_short_imports(mut bindings: Output, dist: &Path) -> Result<()> {
    let imports = bindings.wasm_mut().imports.iter_mut();
    let mut renamed = Vec::new();
    for import in imports.filter(|import| import.module == "./ui_bg.js") {
        let short = format!("f{}", renamed.len());
        renamed.push((mem::replace(&mut import.name, short.clone()), short));
    }
    bindings.emit(dist)?;
    let mut glue = fs::read_to_string(dist.join("ui.js"))?;
    for (long, short) in renamed {
        let key = format!(" {long}:");
        if !glue.contains(&key) {
            return Err(format!("wasm-bindgen's glue has no key for the import {long}").into());
        }
        glue = glue.replace(&key, &format!(" {short}:"));
    }
    Ok(fs::write(dist.join("ui.js"), glue)?)
}

pub fn copy_files(from: &Path, to: &Path) -> Result<()> {
    for file in files_under(from)? {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(file, copy)?;
    }
    Ok(())
}

/// Shared styles come first, so that a game's own override them.
fn style_sheets(source: &Path) -> io::Result<String> {
    let mut sheets = files_under(source)?;
    sheets.retain(|file| file.extension().is_some_and(|extension| extension == "css"));
    sheets.sort_by_key(|sheet| {
        (sheet.parent() != Some(source), !sheet.starts_with(source.join("widgets")), sheet.clone())
    });
    sheets.iter().map(fs::read_to_string).collect()
}

pub fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { files.extend(files_under(&path)?) } else { files.push(path) }
    }
    Ok(files)
}
