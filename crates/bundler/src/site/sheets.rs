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

use super::split::part_of;
use crate::{files::Result, styles};

pub const WHOLE: &str = "ui.css";

pub fn write(sources: &[PathBuf], dist: &Path) -> Result<()> {
    for &route in Route::ALL {
        let own = styles::join(sources, |sheet| is_needed_by(route, sheet))?;
        fs::write(dist.join(of(route)), minify(&own)?)?;
    }
    Ok(fs::write(dist.join(WHOLE), minify(&fs::read_to_string(dist.join(WHOLE))?)?)?)
}

pub fn of(route: Route) -> String {
    format!("{}.css", part_of(route))
}

fn is_needed_by(route: Route, sheet: &str) -> bool {
    let borrowed: &[_] = match route {
        // Each card is in its game's look.
        Route::Home => &["numble/board", "bubble/art", "lingo/card", "lingo/chrome"],
        Route::Bubble => &["home/achievements"],
        Route::Together => &["online/"],
        _ => &[],
    };
    let folder = sheet.split_once('/').map(|(folder, _)| folder);
    folder.is_none_or(|folder| folder == "widgets" || folder == part_of(route))
        || borrowed.iter().any(|start| sheet.starts_with(start))
}

fn minify(source: &str) -> Result<String> {
    let sheet = StyleSheet::parse(source, ParserOptions::default()).map_err(|e| e.to_string())?;
    // The oldest that the README promises, so that nothing is printed in a newer syntax.
    let oldest = Browsers { safari: Some(16 << 16 | 4 << 8), ..Browsers::default() };
    Ok(sheet
        .to_css(PrinterOptions { minify: true, targets: oldest.into(), ..Default::default() })?
        .code)
}
