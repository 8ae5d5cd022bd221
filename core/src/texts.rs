//! What the app says, in each language. Lingo is always in Latvian, and keeps its words itself.
//!
//! A language is a file in `core/data/texts`, with a `key = text` on each line. `{name}` in a text
//! stands for a value. A text that counts something has a line for each of the language's plural
//! categories, as Unicode names them: `key.one`, `key.other`.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As in BCP 47.
    pub code: &'static str,
    lines: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", lines: include_str!("../data/texts/en.txt") };

    /// The text for `key`, or `None` if the language has none.
    pub fn find(self, key: &str) -> Option<&'static str> {
        self.lines.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "))
    }

    pub fn text(self, key: &'static str) -> &'static str {
        self.find(key).unwrap_or(key)
    }
}

/// Puts each value in the place of its `{name}`.
///
/// ```
/// assert_eq!(mikla_core::texts::fill("Tile {n}: {n}", &[("n", &3)]), "Tile 3: 3");
/// ```
pub fn fill(text: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            filled += &value.to_string();
        }
        filled += rest;
    }
    filled
}
