//! What the app says, in each language.
//!
//! A language is a file in `core/data/texts`, with a `key = text` on each line. `{name}` in a text
//! stands for a value. A text that counts something has a line for each of the language's plural
//! categories, as Unicode names them: `key.one`, `key.other`.

use std::{fmt::Display, sync::OnceLock};

use serde::{Deserialize, Serialize};

// LANGUAGES has each one's code and name. ENGLISH and TRANSLATIONS are sorted by key.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

type Texts = &'static [(&'static str, &'static str)];

static LOADED: OnceLock<&[Texts]> = OnceLock::new();

/// Wasm speaks only English until this is called, so that a page need not load the rest.
pub fn load_translations() {
    LOADED.get_or_init(|| TRANSLATIONS);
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

    /// The text for `key`, or `None` if the language has none.
    pub fn find(self, key: &str) -> Option<&'static str> {
        let texts = match self.code() {
            "en" => ENGLISH,
            _ if cfg!(target_family = "wasm") => LOADED.get()?[self.0],
            _ => TRANSLATIONS[self.0],
        };
        texts.binary_search_by_key(&key, |&(key, _)| key).ok().map(|index| texts[index].1)
    }

    pub fn text(self, key: &'static str) -> &'static str {
        self.find(key).or_else(|| Self::default().find(key)).unwrap_or(key)
    }

    /// For the little that the core itself counts. A page has the browser's plural rules.
    pub(crate) fn count(self, key: &str, n: u32) -> String {
        let is_one = if self.code() == "lv" { n % 10 == 1 && n % 100 != 11 } else { n == 1 };
        let key = format!("{key}.{}", if is_one { "one" } else { "other" });
        fill(self.find(&key).or(Self::default().find(&key)).unwrap_or_default(), &[("n", &n)])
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
