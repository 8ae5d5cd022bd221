//! From what a keyboard or a paste delivers to the letters of a row.

use super::{WordLanguage, language::all_letters};

const MACRON: char = '\u{304}';
const CARON: char = '\u{30c}';
const CEDILLA: char = '\u{327}';

/// Plain letter, combining mark, accented letter. For Latvian, the list is all of NFC.
const ACCENTED: [(char, char, char); 11] = [
    ('a', MACRON, 'ā'),
    ('c', CARON, 'č'),
    ('e', MACRON, 'ē'),
    ('g', CEDILLA, 'ģ'),
    ('i', MACRON, 'ī'),
    ('k', CEDILLA, 'ķ'),
    ('l', CEDILLA, 'ļ'),
    ('n', CEDILLA, 'ņ'),
    ('s', CARON, 'š'),
    ('u', MACRON, 'ū'),
    ('z', CARON, 'ž'),
];

/// Typed before a letter, these give its Latvian form.
const PREFIXES: [char; 3] = ['\'', '’', '~'];

/// The letters in a piece of typed text: composed, in lower case, with all else dropped.
///
/// ```
/// use mikla_core::lingo::Spelling;
///
/// assert_eq!(Spelling::of("K'azas 2").letters, "kāzas");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    pub letters: String,
    /// The text ends in `'` or `~`, which waits for its letter.
    pub accent_pending: bool,
}

impl Spelling {
    pub fn of(text: &str) -> Self {
        let mut spelling = Self::default();
        for symbol in compose(text) {
            let accented =
                ACCENTED.iter().find(|(plain, ..)| spelling.accent_pending && *plain == symbol);
            if is_letter(symbol) {
                spelling.letters.push(accented.map_or(symbol, |&(.., accented)| accented));
            }
            spelling.accent_pending = PREFIXES.contains(&symbol);
        }
        spelling
    }
}

impl WordLanguage {
    /// Turns `'a` into `ā`, and so on for each letter of this language. All else stays as it is.
    pub fn with_accents(self, text: &str) -> String {
        let mut result = String::new();
        for symbol in text.chars() {
            let accented = ACCENTED.iter().find(|&&(plain, _, accented)| {
                plain == small(symbol)
                    && result.ends_with(PREFIXES)
                    && self.letters().contains(accented)
            });
            if accented.is_some() {
                result.pop();
            }
            result.push(accented.map_or(symbol, |&(.., accented)| accented));
        }
        result
    }
}

/// In any language of the words.
pub(super) fn is_letter(symbol: char) -> bool {
    symbol.is_ascii_lowercase() || WordLanguage::all().any(|it| it.letters().contains(symbol))
}

/// A letter in upper case. Unicode's own tables would be much for a page to load.
pub fn capital(letter: char) -> char {
    all_letters().find(|both| both.0 == letter).map_or(letter, |both| both.1)
}

fn small(symbol: char) -> char {
    match symbol.is_ascii() {
        true => symbol.to_ascii_lowercase(),
        false if is_letter(symbol) => symbol,
        false => all_letters().find(|both| both.1 == symbol).map_or(symbol, |both| both.0),
    }
}

/// Lower case and NFC. A letter with a foreign accent becomes U+FFFD, which is in no alphabet.
pub(super) fn compose(text: &str) -> Vec<char> {
    let mut symbols: Vec<char> = Vec::with_capacity(text.len());
    for symbol in text.chars().map(small) {
        match symbols.last_mut() {
            Some(last) if ('\u{300}'..='\u{36f}').contains(&symbol) => {
                let composed =
                    ACCENTED.iter().find(|&&(plain, mark, _)| (plain, mark) == (*last, symbol));
                *last = composed.map_or(char::REPLACEMENT_CHARACTER, |&(.., accented)| accented);
            }
            _ => symbols.push(symbol),
        }
    }
    symbols
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    /// The 33 Latvian letters and q, w, x, y, in dictionary order.
    const ALPHABET: &str = "aābcčdeēfgģhiījkķlļmnņopqrsštuūvwxyzž";

    #[test]
    fn the_cases_of_the_alphabet_are_unicode_s() {
        let capitals: String = ALPHABET.chars().map(capital).collect();
        assert_eq!(capitals, ALPHABET.to_uppercase());
        assert_eq!(Spelling::of(&capitals).letters, ALPHABET);
    }

    #[test]
    fn typed_text_becomes_letters() {
        for (text, letters) in [
            ("SKOLA", "skola"),
            ("a\u{304}", "ā"),
            ("'a’s~z'K", "āšžķ"),
            ("'b'ā", "bā"),
            ("''a", "ā"),
            ("' a", "a"),
            ("a1 b-c!😀я", "abc"),
            ("é e\u{301}", ""),
            ("\u{304}qwxy", "qwxy"),
        ] {
            assert_eq!(Spelling::of(text).letters, letters, "{text}");
        }
    }

    #[test]
    fn a_prefix_at_the_end_waits_for_its_letter() {
        assert!(Spelling::of("k'").accent_pending);
        assert!(!Spelling::of("k'a").accent_pending);
    }

    #[test]
    fn composing_agrees_with_unicode_for_the_whole_alphabet() {
        let decomposed: String = ALPHABET.to_uppercase().nfd().collect();
        assert_eq!(Spelling::of(&decomposed).letters, ALPHABET);
        assert_eq!(ALPHABET.nfc().count(), 37);
    }
}
