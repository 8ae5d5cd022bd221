//! Text as editors and mail clients leave it.

use std::borrow::Cow;

/// UTF-8 or UTF-16, with or without a byte order mark. Lines keep their numbers.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    // JSON starts with an ASCII character, so a zero byte gives UTF-16 away.
    Some(match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        _ => trim(str::from_utf8(bytes).ok()?).into(),
    })
    .filter(|text: &Cow<str>| !text.contains('\0'))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).collect::<Result<_, _>>().ok()?;
    Some(trim(&text).into())
}

/// DOS tools end a file with Ctrl+Z, and some transfers pad it with zeros.
fn trim(text: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\0' | '\x1a');
    text.trim_start_matches('\u{feff}').trim_end_matches(is_padding)
}
