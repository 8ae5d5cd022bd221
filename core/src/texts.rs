//! What the app says, in each language.
//!
//! A language is a file in `core/data/texts`, with a `key = text` on each line. `{name}` in a text
//! stands for a value. A text that counts something has a line for each of the language's plural
//! categories, as Unicode names them: `key.one`, `key.other`.
//!
//! The build script makes each key a constant here: `how-to-play` is [`HOW_TO_PLAY`]. So a text is
//! linked only with the code that shows it.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

// The constants, and LANGUAGES with each one's code and name.
include!(concat!(env!("OUT_DIR"), "/texts.rs"));

/// A line for each language. One string is far less data than a table of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(&'static str);

/// A text for each plural category of any language.
#[derive(Clone, Copy, Debug)]
pub struct Plural(&'static [(&'static str, Text)]);

impl Plural {
    pub fn form(self, category: &str) -> Text {
        let find = |wanted| self.0.iter().find(|(category, _)| *category == wanted);
        find(category).or(find("other")).map_or(Text(""), |&(_, text)| text)
    }
}

/// Saved as its code. A code that this release lacks is read as English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The first of a system's preferred languages that the app speaks, or else English.
    ///
    /// ```
    /// use mikla_core::texts::Language;
    ///
    /// assert_eq!(Language::best_for(["xx-YY", "LV_lv.UTF-8", "en"]).code(), "lv");
    /// assert_eq!(Language::best_for(["lvs"]).code(), "en");
    /// ```
    pub fn best_for<T: AsRef<str>>(tags: impl IntoIterator<Item = T>) -> Self {
        tags.into_iter().find_map(|tag| Self::tagged(tag.as_ref())).unwrap_or_default()
    }

    fn tagged(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// As in BCP 47.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    pub fn text(self, text: Text) -> &'static str {
        text.0.split('\n').nth(self.0).unwrap_or_default()
    }

    /// For where there is no browser, which knows the rules of every language.
    pub fn plural_category(self, n: u32) -> &'static str {
        let is_one = if self.code() == "lv" { n % 10 == 1 && n % 100 != 11 } else { n == 1 };
        if is_one { "one" } else { "other" }
    }

    pub(crate) fn count(self, plural: Plural, n: u32) -> String {
        fill(self.text(plural.form(self.plural_category(n))), &[("n", &n)])
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::tagged("en").unwrap_or(Self(0))
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().into()
    }
}

impl From<String> for Language {
    fn from(code: String) -> Self {
        Self::best_for([code])
    }
}

/// Replaces each `{name}` with its value.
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
