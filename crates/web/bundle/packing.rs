//! Makes the files smaller, with no tool but Rust's own libraries.

use std::{env, fs, io::Write, path::Path};

use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};

use crate::bundle::{Result, files_under};

/// Pages are not among them, since a host fills in its own address.
const COMPRESSIBLE: [&str; 6] = ["css", "js", "svg", "txt", "wasm", "webmanifest"];
/// A debug build packs only what is quickly packed.
const MOST_BYTES_IN_DEBUG: usize = 64 << 10;

fn is_release() -> bool {
    env::var("PROFILE").is_ok_and(|profile| profile == "release")
}

/// Drops the names, and the padding that the linker leaves for relocations.
pub fn shrink_part(part: &Path) -> Result<()> {
    if is_release() {
        let mut config = walrus::ModuleConfig::new();
        config.generate_name_section(false).generate_producers_section(false);
        config.parse_file(part)?.emit_wasm_file(part)?;
    }
    Ok(())
}

/// Drops indentation, and comments that have their lines to themselves, from scripts and styles.
pub fn trim(folder: &Path) -> Result<()> {
    for file in files_under(folder)? {
        if file.extension().is_some_and(|ending| ending == "js" || ending == "css") {
            let (text, mut in_comment) = (fs::read_to_string(&file)?, false);
            let lines = text.lines().map(str::trim).filter(|line| {
                let is_comment = in_comment || line.starts_with("/*");
                in_comment = is_comment && !line.contains("*/");
                let is_only_comment = in_comment || (is_comment && line.ends_with("*/"));
                !(is_only_comment || line.starts_with("//") || line.is_empty())
            });
            fs::write(&file, lines.flat_map(|line| [line, "\n"]).collect::<String>())?;
        }
    }
    Ok(())
}

/// Puts `NAME.br` and `NAME.gz` beside each file that gains by it.
pub fn compress(folder: &Path) -> Result<()> {
    let (quality, level) = if is_release() { (11, 9) } else { (1, 1) };
    for file in files_under(folder)? {
        let plain = fs::read(&file)?;
        if !file.extension().is_some_and(|ending| COMPRESSIBLE.iter().any(|known| ending == *known))
            || (!is_release() && plain.len() > MOST_BYTES_IN_DEBUG)
        {
            continue;
        }
        let mut brotli = Vec::new();
        let parameters = BrotliEncoderParams { quality, ..Default::default() };
        brotli::BrotliCompress(&mut &plain[..], &mut brotli, &parameters)?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::new(level));
        gzip.write_all(&plain)?;
        for (ending, packed) in [("br", brotli), ("gz", gzip.finish()?)] {
            if packed.len() < plain.len() {
                fs::write(file.with_added_extension(ending), packed)?;
            }
        }
    }
    Ok(())
}
