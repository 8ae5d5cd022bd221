//! The language of the words, which is not that of the screens. Each is a folder in `core/data`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::Refusal;

/// A folder's `language.txt`.
struct Folder {
    code: &'static str,
    name: &'static str,
    letters: &'static str,
    capitals: &'static str,
    dictionary_name: &'static str,
    dictionary: &'static str,
    example: &'static str,
}

static FOLDERS: &[Folder] = include!(concat!(env!("OUT_DIR"), "/word_languages.rs"));

/// Saved and sent as its two-letter code. That of a later release is kept as it is, and plays as Latvian.
///
/// ```
/// use mikla_core::lingo::WordLanguage;
///
/// assert_eq!("en".parse::<WordLanguage>()?.name(), "English");
/// assert_eq!(WordLanguage::best_for("lv").to_string(), "lv");
/// # Ok::<(), mikla_core::online::Refusal>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct WordLanguage([u8; 2]);

impl WordLanguage {
    pub const LATVIAN: Self = Self(*b"lv");

    /// That of a stored game or rating which names none.
    pub fn of_old_forms() -> Self {
        Self::LATVIAN
    }

    /// The one with this code, or else English, as for the screens.
    pub fn best_for(code: &str) -> Self {
        Self::all().find(|it| it.0 == code.as_bytes()).unwrap_or(Self(*b"en"))
    }

    /// Itself, unless only another language has all the letters of the word.
    pub(crate) fn or_one_that_spells(self, word: &str) -> Self {
        let spells = |language: &Self| word.chars().all(|it| language.letters().contains(it));
        [self].into_iter().chain(Self::all()).find(spells).unwrap_or(self)
    }

    /// Whether the word can be typed on its [keyboard](Self::keyboard).
    pub(crate) fn has_keys_for(self, word: &str) -> bool {
        word.chars().all(|letter| letter.is_ascii() || self.letters().contains(letter))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        FOLDERS.iter().filter_map(|folder| folder.code.parse().ok())
    }

    /// Whether this release has its lists.
    pub fn is_known(self) -> bool {
        Self::all().any(|it| it == self)
    }

    /// In the language itself.
    pub fn name(self) -> &'static str {
        self.folder().name
    }

    /// In dictionary order.
    pub fn letters(self) -> &'static str {
        self.folder().letters
    }

    /// The rows of its letter panel: its own letters, over those of QWERTY.
    pub fn keyboard(self) -> Vec<String> {
        let own = String::from_iter(self.letters().chars().filter(|letter| !letter.is_ascii()));
        let rows = [&own, "qwertyuiop", "asdfghjkl", "zxcvbnm"];
        rows.into_iter().filter(|row| !row.is_empty()).map(String::from).collect()
    }

    /// Two guesses, and then their answer.
    pub fn example(self) -> Vec<&'static str> {
        self.folder().example.split(' ').collect()
    }

    pub fn dictionary_name(self) -> &'static str {
        self.folder().dictionary_name
    }

    /// What comes before a word in the address of its entry.
    pub(super) fn dictionary(self) -> &'static str {
        self.folder().dictionary
    }

    /// Its place in [`all`](Self::all).
    pub(super) fn index(self) -> usize {
        let place = |wanted: Self| FOLDERS.iter().position(|it| it.code.as_bytes() == wanted.0);
        place(self).or(place(Self::LATVIAN)).unwrap_or(0)
    }

    fn folder(self) -> &'static Folder {
        &FOLDERS[self.index()]
    }
}

/// The letters of every language, each with its capital.
pub(super) fn all_letters() -> impl Iterator<Item = (char, char)> {
    FOLDERS.iter().flat_map(|folder| folder.letters.chars().zip(folder.capitals.chars()))
}

impl FromStr for WordLanguage {
    type Err = Refusal;

    fn from_str(code: &str) -> Result<Self, Refusal> {
        let letters = <[u8; 2]>::try_from(code.as_bytes()).ok();
        letters
            .filter(|it| it.iter().all(u8::is_ascii_lowercase))
            .map(Self)
            .ok_or(Refusal::NotFound)
    }
}

impl fmt::Display for WordLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

text_form!(WordLanguage);
