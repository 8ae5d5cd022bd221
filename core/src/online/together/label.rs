use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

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
    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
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
