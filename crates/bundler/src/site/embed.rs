//! The site as Rust source, for the server to include.

use std::{fmt::Write, fs, path::Path};

use super::headers::HEADERS;
use crate::files::{Result, address, extension, files_under, out_dir};

pub fn write(site: &Path, build: &str) -> Result<()> {
    let mut files = String::new();
    for file in files_under(site)?.iter().filter(|file| !["br", "gz"].contains(&extension(file))) {
        let path = address(file, site);
        let [brotli, gzip] = ["br", "gz"].map(|ending| match file.with_added_extension(ending) {
            packed if packed.exists() => format!("Some(include_bytes!({packed:?}))"),
            _ => "None".into(),
        });
        let bytes = format!("plain: include_bytes!({file:?}), brotli: {brotli}, gzip: {gzip}");
        writeln!(files, "File {{ path: {path:?}, {bytes} }},")?;
    }
    let source = format!(
        "const BUILD: &str = {build:?};
         const HEADERS: [(&str, &str); {}] = {HEADERS:?};
         static FILES: &[File] = &[{files}];",
        HEADERS.len(),
    );
    Ok(fs::write(out_dir()?.join("web.rs"), source)?)
}
