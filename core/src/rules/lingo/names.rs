//! Generated player names. The words are model-labelled.
//!
//! A name travels as its number, so nobody can send one of their own. Lists may only grow at the end.

use serde::{Deserialize, Serialize};

use crate::rules::{Rng, Seed};

/// Stems, which take the definite ending of the noun's gender.
const ADJECTIVES: &str = "Apķērīg Asprātīg Aš Braš Burvīg Čakl Draudzīg Drosmīg Dzīvespriecīg Gudr \
    Izveicīg Jautr Kārtīg Laimīg Laipn Lustīg Mierīg Miegain Modr Mož Nadzīg Omulīg Pūkain \
    Raib Rosīg Sapņain Saulain Sirsnīg Smaidīg Sparīg Spož Strīpain Varen Veikl Zinātkār Žirgt";
const MASCULINE: &str = "Alnis Āpsis Bebrs Burkāns Cālis Dzenis Ezis Gailis Gurķis Kaķis Kāmis \
    Kliņģeris Lācis Lūsis Ķirbis Pīrāgs Pingvīns Ronis Rūķis Sienāzis Stārķis Susurs Trusis Ūdrs \
    Zaķis Zirnis Zvirbulis";
const FEMININE: &str = "Avene Bite Bulciņa Cielava Dzērve Dzērvene Gailene Kamene Lapsa Lama \
    Mārīte Mellene Pankūka Panda Pele Pīle Piparkūka Pūce Spāre Stirna Ūdele Varde Vāvere Zebra \
    Zemene Zīlīte Žirafe";
const ENGLISH_ADJECTIVES: &str = "Bold Brave Breezy Bright Busy Calm Cheery Clever Cosy Curious \
    Dapper Dreamy Eager Fluffy Friendly Gentle Glad Handy Happy Jolly Keen Kind Lively Lucky Merry \
    Mighty Nimble Plucky Polite Quick Sleepy Snug Spotty Stripy Sunny Witty";
const ENGLISH_NOUNS: &str = "Acorn Alpaca Badger Bagel Biscuit Bumblebee Carrot Crane Cricket \
    Crumpet Dolphin Dormouse Dragonfly Duckling Ferret Finch Gecko Giraffe Hamster Hedgehog Heron \
    Kitten Koala Ladybird Llama Lynx Marmot Moose Muffin Newt Otter Owl Pancake Panda Parsnip Pelican \
    Penguin Pretzel Puffin Pumpkin Rabbit Radish Robin Seal Sparrow Squirrel Stork Teapot Turnip \
    Waffle Walrus Wombat Wren Zebra";

/// The adjectives, the ending that they take, and the nouns.
const PATTERNS: [(&str, &str, &str); 3] = [
    (ADJECTIVES, "ais", MASCULINE),
    (ADJECTIVES, "ā", FEMININE),
    (ENGLISH_ADJECTIVES, "", ENGLISH_NOUNS),
];
const ENGLISH: usize = 2;
/// A number is a pattern, an adjective and a noun, as digits in this base.
const BASE: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameNumber(pub u32);

impl NameNumber {
    /// In Latvian, or in English for any other language's code.
    pub fn draw(seed: Seed, language: &str) -> Self {
        let mut rng = Rng::new("lingo name", seed);
        let pattern = if language == "lv" { rng.below(2) } else { ENGLISH };
        let (adjectives, _, nouns) = PATTERNS[pattern];
        let [adjective, noun] = [adjectives, nouns].map(|list| rng.below(words(list).count()));
        Self::at(pattern, adjective, noun)
    }

    pub fn of(name: &str) -> Option<Self> {
        let (adjective, noun) = name.split_once(' ')?;
        PATTERNS.iter().enumerate().find_map(|(pattern, &(adjectives, ending, nouns))| {
            let stem = adjective.strip_suffix(ending)?;
            let place = |list, word| words(list).position(|listed| listed == word);
            Some(Self::at(pattern, place(adjectives, stem)?, place(nouns, noun)?))
        })
    }

    pub fn name(self) -> Option<String> {
        let number = self.0 as usize;
        let (adjectives, ending, nouns) = *PATTERNS.get(number / BASE / BASE)?;
        let adjective = words(adjectives).nth(number / BASE % BASE)?;
        Some(format!("{adjective}{ending} {}", words(nouns).nth(number % BASE)?))
    }

    fn at(pattern: usize, adjective: usize, noun: usize) -> Self {
        Self(((pattern * BASE + adjective) * BASE + noun) as u32)
    }
}

fn words(list: &'static str) -> impl Iterator<Item = &'static str> {
    list.split_whitespace()
}

/// A kind and slightly silly Latvian name, such as *Čaklā Vāvere*.
pub fn generate_name(seed: Seed) -> String {
    generate_name_in(seed, "lv")
}

pub(crate) fn generate_name_in(seed: Seed, language: &str) -> String {
    NameNumber::draw(seed, language).name().expect("it was drawn from the lists")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn adjective_and_noun_agree_in_gender() {
        let names: BTreeSet<_> = (0..20_000).map(|seed| generate_name(Seed(seed))).collect();
        assert!(names.len() > 1_900, "{}", names.len());
        assert!(names.contains("Čaklā Vāvere") && names.contains("Miegainais Lācis"));
        for name in names {
            let (adjective, noun) = name.split_once(' ').unwrap();
            // None of these nouns is an exception to the usual endings.
            let ending = if noun.ends_with(['a', 'e']) { "ā" } else { "ais" };
            let stem = adjective.strip_suffix(ending).expect(&name);
            assert!(!stem.ends_with(['a', 'ā']), "{name}");
        }
    }

    #[test]
    fn a_number_keeps_its_name_and_only_a_generated_name_has_one() {
        for (number, name) in
            [(17_012, "Miegainais Lācis"), (1_005_022, "Čaklā Vāvere"), (2_035_053, "Witty Zebra")]
        {
            assert_eq!(NameNumber(number).name().as_deref(), Some(name));
            assert_eq!(NameNumber::of(name), Some(NameNumber(number)));
        }
        assert_eq!((NameNumber(3_000_000).name(), NameNumber(999).name()), (None, None));
        assert_eq!(NameNumber::of("Čaklā Lācis"), None);
    }
}
