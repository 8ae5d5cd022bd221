//! A word that a friend has set, and the code that carries it in a link.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Word, WordLanguage};
use crate::rules::{Rng, Seed};

const PREFIX: &str = "word-";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub language: WordLanguage,
    pub word: Puzzle,
}

impl Challenge {
    /// In the `wanted` language, unless only another has all of its letters.
    pub fn new(word: Word, wanted: WordLanguage) -> Self {
        let spells = |language: &WordLanguage| {
            word.as_str().chars().all(|it| language.letters().contains(it))
        };
        let language =
            [wanted].into_iter().chain(WordLanguage::all()).find(spells).unwrap_or(wanted);
        Self { language, word: Puzzle::new(word) }
    }

    /// It hides the word from a glance, and is no secret. The form is released.
    pub fn code(&self) -> String {
        let text = format!("{}{}", self.language, self.word.answer());
        let check =
            text.bytes().fold(0_u16, |sum, byte| sum.wrapping_mul(257).wrapping_add(byte.into()));
        let hidden = masked(check, text.bytes()).map(|byte| format!("{byte:02x}"));
        format!("{PREFIX}{check:04x}{}", String::from_iter(hidden))
    }

    /// `None` for a code that was cut short or mistyped.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.to_ascii_lowercase();
        let (check, hidden) = code.strip_prefix(PREFIX)?.split_at_checked(4)?;
        let byte = |at| u8::from_str_radix(hidden.get(at..at + 2)?, 16).ok();
        let bytes: Vec<u8> = (0..hidden.len()).step_by(2).map(byte).collect::<Option<_>>()?;
        let text = String::from_utf8(masked(u16::from_str_radix(check, 16).ok()?, bytes).collect())
            .ok()?;
        let (language, word) = text.split_at_checked(2)?;
        let challenge =
            Self { language: language.parse().ok()?, word: Puzzle::new(word.parse().ok()?) };
        (challenge.code() == code).then_some(challenge)
    }

    pub fn has_word_of(&self, other: &Self) -> bool {
        self.word.answer() == other.word.answer()
    }
}

fn masked(check: u16, bytes: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    let mut rng = Rng::new("lingo challenge", Seed(check.into()));
    bytes.into_iter().map(move |byte| byte ^ rng.below(256) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(word: &str, wanted: &str) -> Challenge {
        Challenge::new(word.parse().unwrap(), wanted.parse().unwrap())
    }

    #[test]
    fn a_code_carries_its_word_and_a_language_that_can_spell_it() {
        for (word, wanted, language) in [
            ("skola", "lv", "lv"),
            ("radio", "en", "en"),
            ("grāmata", "en", "lv"),
            ("yesterday", "lv", "en"),
        ] {
            let challenge = set(word, wanted);
            assert_eq!(challenge.language.to_string(), language);
            assert_eq!(Challenge::from_code(&challenge.code().to_uppercase()), Some(challenge));
        }
        assert_eq!(set("skola", "lv").code(), "word-2ffcaf9ce94baa2f6b");
    }

    #[test]
    fn a_code_that_is_cut_short_or_has_a_wrong_symbol_opens_nothing() {
        let code = set("grāmata", "lv").code();
        for at in 0..code.len() {
            assert_eq!(Challenge::from_code(&code[..at]), None);
            for wrong in "0123456789abcdefā".chars().filter(|&it| !code[at..].starts_with(it)) {
                assert_eq!(
                    Challenge::from_code(&format!("{}{wrong}{}", &code[..at], &code[at + 1..])),
                    None
                );
            }
        }
    }
}
