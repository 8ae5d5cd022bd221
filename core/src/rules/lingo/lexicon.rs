//! The words that can be answers, and those that a daily takes as guesses.

use std::{collections::BTreeMap, sync::OnceLock};

use super::{Length, Word, WordLanguage};
use crate::rules::{
    Rng,
    guessing::{Answers, Candidate, Pool},
};

/// Those of each language.
const LISTS: &[&str] = include!(concat!(env!("OUT_DIR"), "/word_lists.rs"));

const REAL_WORDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/real_words.rs"));

/// Gives each language's lists. Code that is handed it does not itself reach them, so a page can load
/// them late.
pub type WordLists = fn(WordLanguage) -> &'static Lexicon;

/// At least one word of each length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexicon {
    language: WordLanguage,
    lists: BTreeMap<Length, Vec<Word>>,
    /// Of five letters, one a line.
    real_words: &'static str,
}

impl Lexicon {
    /// Words of all lengths, one a line. `None` if a line is no word, or a length has none.
    pub fn parse(language: WordLanguage, text: &str) -> Option<Self> {
        let mut lists = BTreeMap::<_, Vec<_>>::new();
        for line in text.lines() {
            let word = line.parse().ok().filter(|it: &Word| it.length().is_listed())?;
            lists.entry(word.length()).or_default().push(word);
        }
        (lists.len() == Length::LISTED.len()).then_some(Self { language, lists, real_words: "" })
    }

    /// A language's lists are read when they are first asked for.
    pub fn of(language: WordLanguage) -> &'static Self {
        static READ: [OnceLock<Lexicon>; LISTS.len()] = [const { OnceLock::new() }; LISTS.len()];
        let known = WordLanguage::all().nth(language.index()).unwrap_or(language);
        let real_words = REAL_WORDS[known.index()];
        let read = || Some(Self { real_words, ..Self::parse(known, LISTS[known.index()])? });
        READ[known.index()].get_or_init(|| read().expect("the lists are checked by the tests"))
    }

    pub fn language(&self) -> WordLanguage {
        self.language
    }

    pub fn words(&self, length: Length) -> &[Word] {
        self.lists.get(&length).map_or(&[], Vec::as_slice)
    }

    /// For five letters, in any inflection.
    pub fn is_real(&self, word: &Word) -> bool {
        self.real_words.lines().any(|line| line == word.as_str())
    }

    /// The coach advises only words that can be answers, since everybody knows those.
    pub(crate) fn pool(&self, answer: &Word) -> Pool {
        let read = |word: &str| Some(Candidate::new(word.chars(), word));
        let listed = self.words(answer.length());
        let words = listed.iter().chain(Some(answer).filter(|it| !listed.contains(it)));
        let guesses = Vec::from_iter(words.filter_map(|word| read(word.as_str())));
        Pool { answers: Answers::Listed(guesses.clone()), guesses, opening: None, read }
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

    use crate::rules::lingo::daily_word;

    const LATVIAN: WordLanguage = WordLanguage::LATVIAN;

    #[test]
    fn each_list_holds_enough_distinct_normalised_words_in_the_letters_of_its_language() {
        for language in WordLanguage::all() {
            let words = |length| Lexicon::of(language).words(length).iter().map(Word::as_str);
            let all = Vec::from_iter(Length::LISTED.into_iter().flat_map(words));
            assert_eq!(all, Vec::from_iter(LISTS[language.index()].lines()));
            assert_eq!(BTreeSet::from_iter(&all).len(), all.len());
            assert!(all.concat().chars().all(|letter| language.letters().contains(letter)));
            for length in Length::LISTED {
                let least = if (language, length) == (LATVIAN, Length::Nine) { 900 } else { 1_000 };
                assert!(words(length).count() >= least, "{language} {length:?}");
            }
        }
    }

    #[test]
    fn a_daily_takes_real_words_and_every_answer_is_one() {
        for (code, least, real, unreal) in [
            ("en", 8_000, "adieu fibre fiber cares tried", "aeiou qwert"),
            ("lv", 10_000, "mājās ēdīsi neiet", "aeiou skolq"),
        ] {
            let language = WordLanguage::best_for(code);
            let lexicon = Lexicon::of(language);
            let all = BTreeSet::from_iter(lexicon.real_words.lines());
            assert!(
                all.len() >= least
                    && all
                        .iter()
                        .all(|it| it.parse::<Word>().is_ok_and(|it| it.length() == Length::Five))
            );
            let dailies = (1..=1_500).map(|day| daily_word(language, day));
            assert!(
                lexicon
                    .words(Length::Five)
                    .iter()
                    .cloned()
                    .chain(dailies)
                    .all(|it| all.contains(it.as_str()))
            );
            let is_real = |word: &str| lexicon.is_real(&word.parse().unwrap());
            assert!(real.split(' ').all(is_real) && !unreal.split(' ').any(is_real), "{code}");
        }
    }

    #[test]
    fn no_blocked_word_is_an_answer() {
        for (code, blocked) in [
            ("lv", include_str!("../../../../tools/words/block.txt")),
            ("en", include_str!("../../../../tools/words/block-en.txt")),
        ] {
            let words = BTreeSet::from_iter(LISTS[WordLanguage::best_for(code).index()].lines());
            assert!(blocked.lines().count() > 100);
            assert_eq!(blocked.lines().find(|word| words.contains(word)), None);
        }
    }

    #[test]
    fn a_list_with_a_bad_line_or_a_missing_length_is_refused() {
        assert!(Lexicon::parse(LATVIAN, "skola\nskolēns\nskolotājs").is_some());
        assert!(Lexicon::parse(LATVIAN, "skola\nskolēns").is_none());
        assert!(Lexicon::parse(LATVIAN, "skola\nskolēns\nskolotājs\nsk0la").is_none());
    }

    #[test]
    fn a_pick_avoids_the_words_that_are_taken_while_it_can() {
        let lexicon = Lexicon::parse(LATVIAN, "skola\nlaiva\nsakta\nskolēns\nskolotājs").unwrap();
        let (words, mut rng) = (lexicon.words(Length::Five), Rng::new("test", crate::Seed(1)));
        let mut picks = |taken| {
            BTreeSet::from_iter((0..50).map(|_| lexicon.pick(Length::Five, taken, &mut rng)))
        };
        assert_eq!(picks(&words[1..]), BTreeSet::from([&words[0]]));
        assert_eq!(picks(&[]).len(), 3);
        assert_eq!(picks(words).len(), 3);
    }
}
