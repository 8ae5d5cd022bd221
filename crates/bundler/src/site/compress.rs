use std::{fs, io::Write, path::Path};

use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, write::GzEncoder};

use super::profile::is_optimised;
use crate::files::{Result, extension, files_under};

/// Pages are not among them, since a host fills in its own address.
const COMPRESSIBLE: [&str; 6] = ["css", "js", "svg", "txt", "wasm", "webmanifest"];
/// A debug build packs only what is quickly packed.
const MOST_BYTES_IN_DEBUG: usize = 64 << 10;

/// Puts `NAME.br` and `NAME.gz` beside each file that gains by it.
pub fn files_in(folder: &Path) -> Result<()> {
    let is_optimised = is_optimised();
    let (quality, level) = if is_optimised { (11, 9) } else { (1, 1) };
    for file in files_under(folder)? {
        let plain = fs::read(&file)?;
        if !COMPRESSIBLE.contains(&extension(&file))
            || (!is_optimised && plain.len() > MOST_BYTES_IN_DEBUG)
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
