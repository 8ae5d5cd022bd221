//! Generated player names. The words are model-labelled.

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

/// A kind and slightly silly name, such as *Čaklā Vāvere*.
pub fn generate_name(seed: Seed) -> String {
    let mut rng = Rng::new("lingo name", seed);
    let (ending, nouns) = [("ais", MASCULINE), ("ā", FEMININE)][rng.below(2)];
    let mut pick = |list: &'static str| {
        let words: Vec<_> = list.split_whitespace().collect();
        words[rng.below(words.len())]
    };
    format!("{}{ending} {}", pick(ADJECTIVES), pick(nouns))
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
}
