use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{
    WordLanguage,
    spelling::{compose, is_letter},
};
use crate::rules::Refusal;

/// How many letters a word has. Saved and sent as that number, which must be a listed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Length {
    Three = 3,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Eleven,
    Twelve,
}

impl Length {
    /// Those that the word lists have. Only the host of a room can set a word of another.
    pub const LISTED: [Self; 3] = [Self::Five, Self::Seven, Self::Nine];
    pub(crate) const ANY: [Self; 10] = {
        use Length::*;
        [Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve]
    };

    pub fn letters(self) -> usize {
        self as usize
    }

    pub(crate) fn is_listed(self) -> bool {
        Self::LISTED.contains(&self)
    }

    fn of(letters: usize) -> Result<Self, Refusal> {
        Self::ANY.into_iter().find(|length| length.letters() == letters).ok_or(Refusal::WrongLength)
    }
}

impl From<Length> for usize {
    fn from(length: Length) -> Self {
        length.letters()
    }
}

impl TryFrom<usize> for Length {
    type Error = Refusal;

    fn try_from(letters: usize) -> Result<Self, Refusal> {
        Self::of(letters).ok().filter(|length| length.is_listed()).ok_or(Refusal::WrongLength)
    }
}

/// From 3 to 12 letters, composed and in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Word {
    letters: String,
    length: Length,
}

impl Word {
    pub fn as_str(&self) -> &str {
        &self.letters
    }

    pub fn length(&self) -> Length {
        self.length
    }

    pub(crate) fn first_letter(&self) -> char {
        self.letters.chars().next().unwrap_or_default()
    }

    /// The address of the word's entry in a dictionary.
    pub(crate) fn dictionary_url(&self, language: WordLanguage) -> String {
        format!("{}{}", language.dictionary(), utf8_percent_encode(&self.letters, NON_ALPHANUMERIC))
    }
}

impl FromStr for Word {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let letters = compose(text);
        if !letters.iter().all(|&letter| is_letter(letter)) {
            return Err(Refusal::Malformed);
        }
        Ok(Self { length: Length::of(letters.len())?, letters: letters.into_iter().collect() })
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.letters)
    }
}

text_form!(Word);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_letters_of_a_playable_length_are_a_word() {
        for (text, expected) in [
            ("KA\u{304}ZAS", Ok("kāzas")),
            ("qwxyzzz", Ok("qwxyzzz")),
            ("ēka", Ok("ēka")),
            ("multiplicand", Ok("multiplicand")),
            ("kā", Err(Refusal::WrongLength)),
            ("multiplicands", Err(Refusal::WrongLength)),
            ("", Err(Refusal::WrongLength)),
            ("kāza5", Err(Refusal::Malformed)),
            ("k'azas", Err(Refusal::Malformed)),
        ] {
            assert_eq!(
                text.parse::<Word>().map(String::from),
                expected.map(String::from),
                "{text}"
            );
        }
    }
}
