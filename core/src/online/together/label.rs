use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

use crate::rules::Refusal;

pub const MAX_LABEL_CHARS: usize = 30;

/// A nickname or a group's name: one short line, in any script.
///
/// ```
/// use mikla_core::online::together::Label;
///
/// assert_eq!("  Māmiņa \n un  tētis ".parse::<Label>()?.to_string(), "Māmiņa un tētis");
/// # Ok::<(), mikla_core::online::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Label(String);

impl Label {
    /// As a server takes it: composed, and without what cannot be seen. Reading one does less, so
    /// that names which earlier releases stored can still be read.
    pub fn tidied(&self) -> Result<Self, Refusal> {
        // These shape an emoji or a Persian word, so they stay beside something that is seen.
        let shapes = |c: char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
        let is_seen = |c: char| !is_invisible(c) && !is_combining_mark(c);
        let tidy =
            |word: &str| String::from_iter(word.nfc().filter(|&c| shapes(c) || !is_invisible(c)));
        let words = self.0.split(' ').filter(|word| word.contains(is_seen));
        Vec::from_iter(words.map(tidy)).join(" ").parse()
    }

    /// Whether a reader would take them for one name.
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        if self.0.is_ascii() && other.0.is_ascii() {
            return self.0.eq_ignore_ascii_case(&other.0);
        }
        let outline = |Self(text): &Self| {
            let seen = text.nfkc().filter(|&c| !is_invisible(c)).flat_map(char::to_lowercase);
            String::from_iter(skeleton(&String::from_iter(seen)))
        };
        outline(self) == outline(other)
    }

    /// Puts `Ēriks` beside `Emma`, and not after `Zane`.
    pub(super) fn sort_key(&self) -> (String, String) {
        let lower = self.0.to_lowercase();
        (lower.nfd().filter(|&c| !is_combining_mark(c)).collect(), lower)
    }
}

/// Unicode's default ignorable code points, and the blank Braille pattern.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

impl FromStr for Label {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // They would turn the text around the label, or hide in it.
        let is_unseen = |c: char| {
            c.is_control()
                || matches!(c, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        };
        let words = text.split_whitespace().map(|word| word.replace(is_unseen, ""));
        let label = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        let fits = (1..=MAX_LABEL_CHARS).contains(&label.chars().count());
        fits.then_some(Self(label)).ok_or(Refusal::BadName)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

text_form!(Label);
