//! The style sheets: one for each page's own screen, and one with everything.

use std::{
    fs,
    path::{Path, PathBuf},
};

use lightningcss::{
    stylesheet::{ParserOptions, PrinterOptions, StyleSheet},
    targets::Browsers,
};
use mikla_core::app::Route;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};

use super::split::part_of;
use crate::{
    files::{Result, address, extension, files_under},
    styles,
};

pub const WHOLE: &str = "ui.css";
const NOT_IN_URL: &AsciiSet = &CONTROLS.add(b'"').add(b'#').add(b'%');

pub fn write(sources: &[PathBuf], dist: &Path) -> Result<()> {
    for &route in Route::ALL {
        let own = styles::join(sources, |sheet| is_needed_by(route, sheet))?;
        fs::write(dist.join(of(route)), minify(&inline_pictures(own, dist)?)?)?;
    }
    let whole = inline_pictures(fs::read_to_string(dist.join(WHOLE))?, dist)?;
    fs::write(dist.join(WHOLE), minify(&whole)?)?;
    Ok(pictures(dist)?.iter().try_for_each(fs::remove_file)?)
}

pub fn of(route: Route) -> String {
    format!("{}.css", part_of(route))
}

fn is_needed_by(route: Route, sheet: &str) -> bool {
    let borrowed: &[_] = match route {
        // Each card is in its game's look.
        Route::Home => &[
            "numble/board",
            "bubble/art",
            "lingo/board",
            "lingo/card",
            "lingo/chrome",
            "lingo/welcome",
            "lingo/whole",
        ],
        Route::Bubble => &["home/achievements"],
        Route::Together => &["online/"],
        _ => &[],
    };
    let folder = sheet.split_once('/').map(|(folder, _)| folder);
    // These are drawn by the `online` part, which comes with the whole sheet.
    let is_later = ["together/group/", "together/room/"].iter().any(|it| sheet.starts_with(it));
    let is_own = |folder| folder == part_of(route) && !is_later;
    folder.is_none_or(|folder| folder == "widgets" || is_own(folder))
        || borrowed.iter().any(|start| sheet.starts_with(start))
}

fn pictures(dist: &Path) -> Result<Vec<PathBuf>> {
    Ok(files_under(dist)?.into_iter().filter(|file| extension(file) == "svg").collect())
}

/// Each is smaller than the headers of a request for it.
fn inline_pictures(mut sheet: String, dist: &Path) -> Result<String> {
    for picture in pictures(dist)? {
        let data = percent_encode(&fs::read(&picture)?, NOT_IN_URL).to_string();
        let (file, inline) = (address(&picture, dist), format!("data:image/svg+xml,{data}"));
        sheet = sheet.replace(&format!("\"{file}\""), &format!("\"{inline}\""));
    }
    Ok(sheet)
}

fn minify(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|e| e.to_string())?;
    // The oldest that the README promises, so that nothing is printed in a newer syntax.
    let oldest = Browsers { safari: Some(16 << 16 | 4 << 8), ..Browsers::default() };
    Ok(sheet
        .to_css(PrinterOptions { minify: true, targets: oldest.into(), ..Default::default() })?
        .code)
}
