//! The word of the day. Its lists are released: no line of one may change or move.

use super::{Word, WordLanguage};

/// Each language's words of five letters as they once stood, shuffled. They are apart from the lists that
/// can be edited.
static WORDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/daily_words.rs"));

/// Days are numbered as Numble's are, from 1.
pub(crate) fn daily_word(language: WordLanguage, day: u32) -> Word {
    let mut words = WORDS[language.index()].lines();
    let word = words.nth((day as usize - 1) % words.clone().count());
    word.and_then(|line| line.parse().ok()).expect("the lists are checked by the tests")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn each_sequence_is_the_released_one_and_lasts_three_years() {
        let released = [("en", 1385, "e118773b15348e9b"), ("lv", 1_146, "64751748c82519b3")];
        assert_eq!(WordLanguage::all().count(), released.len());
        for (code, days, digest) in released {
            let word = |day| daily_word(code.parse().unwrap(), day);
            let words = Vec::from_iter((1..=days).map(word));
            assert_eq!(BTreeSet::from_iter(&words).len(), days as usize);
            assert_eq!(word(days + 1), words[0]);
            let all = String::from_iter(words.iter().map(|word| format!("{word}\n")));
            assert_eq!(&format!("{:x}", Sha256::digest(all))[..16], digest);
        }
    }
}
