//! Builds the web build into `OUT_DIR/site`, and lists its files for `src/http/web.rs`.

#[path = "../../src-ui/bundle.rs"]
mod bundle;
#[path = "../web/bundle/mod.rs"]
mod web;

use std::{env, fmt::Write, fs, path::PathBuf};

fn main() -> bundle::Result<()> {
    let (root, out) = (env::current_dir()?.join("../.."), PathBuf::from(env::var("OUT_DIR")?));
    let site = out.join("site");
    let build = web::build(&root, &out, &site)?;

    let mut files = String::new();
    for file in bundle::files_under(&site)? {
        if file.extension().is_some_and(|ending| ending == "br" || ending == "gz") {
            continue;
        }
        let path = web::name(&file, &site);
        let [brotli, gzip] = ["br", "gz"].map(|ending| match file.with_added_extension(ending) {
            packed if packed.exists() => format!("Some(include_bytes!({packed:?}))"),
            _ => "None".into(),
        });
        let bytes = format!("plain: include_bytes!({file:?}), brotli: {brotli}, gzip: {gzip}");
        writeln!(files, "File {{ path: {path:?}, {bytes} }},")?;
    }
    let source = format!(
        "const BUILD: &str = {build:?};
         const HEADERS: [(&str, &str); {}] = {:?};
         static FILES: &[File] = &[{files}];",
        web::HEADERS.len(),
        web::HEADERS,
    );
    Ok(fs::write(out.join("web.rs"), source)?)
}
