//! The words that can be answers.

use std::collections::BTreeMap;

use super::{Length, Word};
use crate::rules::Rng;

/// At least one word of each length.
#[derive(Clone, Debug)]
pub struct Lexicon(BTreeMap<Length, Vec<Word>>);

impl Lexicon {
    /// Words of all lengths, one a line. `None` if a line is no word, or a length has none.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for line in text.lines() {
            let word: Word = line.parse().ok()?;
            lists.entry(word.length()).or_default().push(word);
        }
        (lists.len() == Length::ALL.len()).then_some(Self(lists))
    }

    /// The lists in `core/data/lv`.
    pub fn bundled() -> Self {
        Self::parse(concat!(
            include_str!("../../../data/lv/5.txt"),
            include_str!("../../../data/lv/7.txt"),
            include_str!("../../../data/lv/9.txt"),
        ))
        .expect("the bundled lists are checked by the tests")
    }

    pub fn words(&self, length: Length) -> &[Word] {
        &self.0[&length]
    }

    /// Any word, and none that is `taken` unless the list has no other.
    pub(crate) fn pick(&self, length: Length, taken: &[Word], rng: &mut Rng) -> &Word {
        let words = self.words(length);
        let (before, from) = words.split_at(rng.below(words.len()));
        from.iter().chain(before).find(|word| !taken.contains(word)).unwrap_or(&from[0])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const LISTS: [(Length, usize, &str); 3] = [
        (Length::Five, 1_000, include_str!("../../../data/lv/5.txt")),
        (Length::Seven, 1_000, include_str!("../../../data/lv/7.txt")),
        (Length::Nine, 900, include_str!("../../../data/lv/9.txt")),
    ];

    #[test]
    fn each_list_holds_enough_distinct_normalised_latvian_words_of_its_length() {
        let lexicon = Lexicon::bundled();
        for (length, least, text) in LISTS {
            let words: Vec<_> = lexicon.words(length).iter().map(Word::as_str).collect();
            assert_eq!(words, text.lines().collect::<Vec<_>>());
            assert!(words.len() >= least, "{length:?}: {}", words.len());
            assert_eq!(words.iter().collect::<BTreeSet<_>>().len(), words.len());
            assert!(unicode_normalization::is_nfc(text));
            assert!(!text.contains(['q', 'w', 'x', 'y']));
        }
    }

    #[test]
    fn no_blocked_word_is_an_answer() {
        let lines = include_str!("../../../../tools/words/block.txt").lines();
        let blocked: BTreeSet<_> = lines.filter(|line| !line.starts_with('#')).collect();
        assert!(blocked.contains("tacis"));
        for word in LISTS.iter().flat_map(|(.., text)| text.lines()) {
            assert!(!blocked.contains(word), "{word}");
        }
    }

    #[test]
    fn a_list_with_a_bad_line_or_a_missing_length_is_refused() {
        assert!(Lexicon::parse("skola\nskolēns\nskolotājs").is_some());
        assert!(Lexicon::parse("skola\nskolēns").is_none());
        assert!(Lexicon::parse("skola\nskolēns\nskolotājs\nsk0la").is_none());
    }

    #[test]
    fn a_pick_avoids_the_words_that_are_taken_while_it_can() {
        let lexicon = Lexicon::parse("skola\nlaiva\nsakta\nskolēns\nskolotājs").unwrap();
        let (words, mut rng) = (lexicon.words(Length::Five), Rng::new("test", crate::Seed(1)));
        let mut picks = |taken| {
            BTreeSet::from_iter((0..50).map(|_| lexicon.pick(Length::Five, taken, &mut rng)))
        };
        assert_eq!(picks(&words[1..]), BTreeSet::from([&words[0]]));
        assert_eq!(picks(&[]).len(), 3);
        assert_eq!(picks(words).len(), 3);
    }
}
