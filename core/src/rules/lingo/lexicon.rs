//! The words that can be answers.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{Length, Word, WordLanguage};
use crate::rules::Rng;

const LATVIAN: &str = concat!(
    include_str!("../../../data/lv/5.txt"),
    include_str!("../../../data/lv/7.txt"),
    include_str!("../../../data/lv/9.txt"),
);
/// Those of the other languages.
const LISTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/word_lists.rs"));

static LOADED: OnceLock<&[&str]> = OnceLock::new();

/// Wasm has only the Latvian lists until this is called, so that a page need not load the rest. A host calls it
/// before Lingo is played with [other words](crate::save::Settings::chosen_words).
pub fn load_word_lists() {
    LOADED.get_or_init(|| LISTS);
}

fn lists_of(language: WordLanguage) -> &'static str {
    match language {
        WordLanguage::LATVIAN => LATVIAN,
        _ if cfg!(target_family = "wasm") => {
            LOADED.get().expect("the host has loaded them")[language.index()]
        }
        _ => LISTS[language.index()],
    }
}

/// At least one word of each length.
#[derive(Clone, Debug)]
pub struct Lexicon {
    language: WordLanguage,
    lists: BTreeMap<Length, Vec<Word>>,
}

impl Lexicon {
    /// Latvian words of all lengths, one a line. `None` if a line is no word, or a length has none.
    pub fn parse(text: &str) -> Option<Self> {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for line in text.lines() {
            let word: Word = line.parse().ok()?;
            lists.entry(word.length()).or_default().push(word);
        }
        (lists.len() == Length::ALL.len())
            .then_some(Self { language: WordLanguage::LATVIAN, lists })
    }

    /// The lists in `core/data/lv`.
    pub fn bundled() -> Self {
        Self::read(WordLanguage::LATVIAN)
    }

    /// A language's lists are read when they are first asked for.
    pub fn of(language: WordLanguage) -> &'static Self {
        static READ: [OnceLock<Lexicon>; LISTS.len()] = [const { OnceLock::new() }; LISTS.len()];
        let known = WordLanguage::all().nth(language.index()).unwrap_or_default();
        READ[language.index()].get_or_init(|| Self::read(known))
    }

    /// Itself, or else the bundled lists of that language.
    pub fn in_language(&self, language: WordLanguage) -> &Self {
        if language == self.language { self } else { Self::of(language) }
    }

    fn read(language: WordLanguage) -> Self {
        Self {
            language,
            ..Self::parse(lists_of(language)).expect("the lists are checked by the tests")
        }
    }

    pub fn language(&self) -> WordLanguage {
        self.language
    }

    pub fn words(&self, length: Length) -> &[Word] {
        &self.lists[&length]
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

    #[test]
    fn each_list_holds_enough_distinct_normalised_words_in_the_letters_of_its_language() {
        for language in WordLanguage::all() {
            let words = |length| Lexicon::of(language).words(length).iter().map(Word::as_str);
            let all = Vec::from_iter(Length::ALL.into_iter().flat_map(words));
            assert_eq!(all, Vec::from_iter(lists_of(language).lines()));
            assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
            assert!(all.concat().chars().all(|letter| language.letters().contains(letter)));
            for length in Length::ALL {
                let least =
                    if language.is_latvian() && length == Length::Nine { 900 } else { 1_000 };
                assert!(words(length).count() >= least, "{language} {length:?}");
            }
        }
    }

    #[test]
    fn no_blocked_word_is_an_answer() {
        for (code, blocked) in [
            ("lv", include_str!("../../../../tools/words/block.txt")),
            ("en", include_str!("../../../../tools/words/block-en.txt")),
        ] {
            let words = BTreeSet::from_iter(lists_of(code.parse().unwrap()).lines());
            assert!(blocked.lines().count() > 100);
            assert_eq!(blocked.lines().find(|word| words.contains(word)), None);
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
