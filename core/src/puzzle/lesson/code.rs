//! A whole lesson as the code of a link: its JSON, packed by zlib, which also checks it.
//!
//! Codes outlive releases, so this form must not change.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

use super::Lesson;

pub const CODE_PREFIX: &str = "lesson-";
/// A messenger would take a last `-` or `_` for punctuation.
const END: char = '0';
/// Twice what the largest lesson takes.
const MAX_JSON_BYTES: usize = 256 << 10;

impl Lesson {
    pub fn code(&self) -> String {
        let json = serde_json::to_vec(self).expect("a lesson is plain data");
        format!("{CODE_PREFIX}{}{END}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, 9)))
    }

    /// `None` for a code that was cut short or altered.
    pub fn from_code(code: &str) -> Option<Self> {
        let packed =
            URL_SAFE_NO_PAD.decode(code.strip_prefix(CODE_PREFIX)?.strip_suffix(END)?).ok()?;
        let json = decompress_to_vec_zlib_with_limit(&packed, MAX_JSON_BYTES).ok()?;
        serde_json::from_str(str::from_utf8(&json).ok()?).ok().filter(Self::is_possible)
    }
}
