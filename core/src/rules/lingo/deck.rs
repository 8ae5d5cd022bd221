//! The order in which one player meets the words of a list.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Length, Lexicon, Word};
use crate::rules::{Rng, Seed};

/// Those of one language's lists that the player has begun.
pub(crate) type Decks = BTreeMap<Length, Deck>;

/// Deals every word once before any comes again.
///
/// The seed gives each word a sort key by its spelling alone, and the deck remembers the last word
/// dealt. So it saves in a few bytes, and an edit to the list repeats nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    seed: Seed,
    last: Option<Word>,
}

impl Deck {
    pub fn new(seed: Seed) -> Self {
        Self { seed, last: None }
    }

    /// The next word, passing over those `in_play` unless the list has no other.
    pub fn deal(
        &mut self,
        lexicon: &Lexicon,
        length: Length,
        in_play: impl Fn(&Word) -> bool,
    ) -> Word {
        let words = lexicon.words(length);
        let word = self.next_of(words.iter().filter(|word| !in_play(word))).unwrap_or_else(|| {
            *self = Self::new(Rng::new("lingo deck", self.seed).seed());
            let first = words.iter().min_by_key(|word| (in_play(word), self.sort_key(word)));
            first.expect("a lexicon has words of every length")
        });
        self.last.insert(word.clone()).clone()
    }

    fn next_of<'a>(&self, words: impl Iterator<Item = &'a Word>) -> Option<&'a Word> {
        let dealt = self.last.as_ref().map(|last| self.sort_key(last));
        let keyed = words.map(|word| (self.sort_key(word), word));
        keyed.filter(|&(key, _)| Some(key) > dealt).min().map(|(_, word)| word)
    }

    fn sort_key(&self, word: &Word) -> Seed {
        self.seed.mixed_with(word.as_str())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rules::lingo::WordLanguage;

    fn lexicon(five_letter_words: &str) -> Lexicon {
        Lexicon::parse(
            WordLanguage::LATVIAN,
            &format!("{five_letter_words} skolēns skolotājs").replace(' ', "\n"),
        )
        .unwrap()
    }

    fn deal(deck: &mut Deck, lexicon: &Lexicon, count: usize) -> Vec<Word> {
        (0..count).map(|_| deck.deal(lexicon, Length::Five, |_| false)).collect()
    }

    #[test]
    fn no_word_comes_again_until_the_list_is_used_up() {
        let lexicon = Lexicon::of(WordLanguage::LATVIAN);
        let count = lexicon.words(Length::Five).len();
        let mut deck = Deck::new(Seed(1));
        let passes = [(); 2].map(|()| deal(&mut deck, lexicon, count));
        assert_ne!(passes[0], passes[1]);
        for pass in passes {
            assert_eq!(BTreeSet::from_iter(pass).len(), count);
        }
    }

    #[test]
    fn an_edit_to_the_list_repeats_nothing() {
        for seed in 0..50 {
            let mut deck = Deck::new(Seed(seed));
            let met = deal(&mut deck, &lexicon("skola laiva maize vista"), 2);
            let after = deal(&mut deck, &lexicon("ābols skola laiva ķemme maize vista"), 2);
            assert!(after.iter().all(|word| !met.contains(word)));
        }
    }

    #[test]
    fn a_word_in_play_is_passed_over_even_when_the_deck_starts_again() {
        let lexicon = lexicon("skola laiva maize");
        let mut deck = Deck::new(Seed(1));
        for _ in 0..20 {
            assert_ne!(
                deck.deal(&lexicon, Length::Five, |w| w.as_str() == "laiva").as_str(),
                "laiva"
            );
        }
        assert_eq!(deck.deal(&lexicon, Length::Five, |_| true).length(), Length::Five);
    }

    #[test]
    fn a_saved_deck_keeps_its_order() {
        let words =
            deal(&mut Deck::new(Seed(1)), &lexicon("skola laiva maize vista ābols ķemme"), 6);
        assert_eq!(
            Vec::from_iter(words.iter().map(Word::as_str)).join(" "),
            "ābols laiva maize vista ķemme skola"
        );
    }
}
