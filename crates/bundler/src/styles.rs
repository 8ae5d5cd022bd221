use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::files::{address, extension, files_under};

/// Joins the style sheets in each source's `src` that are `wanted`, by their paths under it. Shared
/// ones come first, so that a game's own override them.
pub fn join(sources: &[PathBuf], is_wanted: impl Fn(&str) -> bool) -> io::Result<String> {
    let sheets_in = |source: &Path| {
        let mut sheets = files_under(source)?;
        sheets.retain(|file| extension(file) == "css" && is_wanted(&address(file, source)));
        sheets.sort_by_key(|sheet| {
            (sheet.parent() != Some(source), !sheet.starts_with(source.join("widgets")))
        });
        sheets.iter().map(fs::read_to_string).collect::<io::Result<String>>()
    };
    sources.iter().map(|source| sheets_in(&source.join("src"))).collect()
}
