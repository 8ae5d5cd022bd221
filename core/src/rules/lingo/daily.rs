//! The word of the day. Its list is released: no line of it may change or move.

use super::Word;

/// The words of five letters as they once stood, shuffled. It is apart from the lists that can be edited.
const WORDS: &str = include_str!("../../../data/lv/daily.txt");

/// Days are numbered as Numble's are, from 1.
pub(crate) fn daily_word(day: u32) -> Word {
    let index = (day as usize - 1) % WORDS.lines().count();
    let word = WORDS.lines().nth(index).and_then(|line| line.parse().ok());
    word.expect("the list is checked by the tests")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn the_sequence_is_the_released_one_and_lasts_three_years() {
        let words = Vec::from_iter((1..=1_146).map(daily_word));
        assert_eq!(BTreeSet::from_iter(&words).len(), 1_146);
        assert_eq!(daily_word(1_147), words[0]);
        let all = String::from_iter(words.iter().map(|word| format!("{word}\n")));
        assert_eq!(&format!("{:x}", Sha256::digest(all))[..16], "64751748c82519b3");
    }
}
