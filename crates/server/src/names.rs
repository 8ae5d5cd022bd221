//! Keeps rude nicknames off a class's projector, in English and Latvian. The lists are model-labelled.
//!
//! No library has Latvian, and those for English match inside words, which refuses real names. So only
//! stems that no name holds are looked for anywhere, and the rest only as whole words.

use mikla_core::online::{Refusal, together::Label};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Without accents. Latvian pupils swear in Russian too.
const ANYWHERE: &str = "fuck fvck phuck motherf bitch biatch asshole arsehole asshat asswipe dumbass \
    jackass bastard bullshit shithead shitface dipshit horseshit dickhead dickface cocksuck blowjob \
    handjob jerkoff wanker bollock whore nigger nigga faggot dildo vagina porno orgasm masturbat hitler \
    pedophil paedophil pedofil pizd pimpis pimpja pimpit dirsa dirst dirsej pakaldirs pisies izpis \
    nopisies pidaras pederast blyat bljat bljad blyad nahuj nahui pohuj pohui ahuen \
    zajeb jobtvoj mudak dolbaj dolboj maukas maucin sudabrol sudagabal kroplis";
/// Also with one of [`ENDINGS`].
const WORDS: &str = "fuk fck fcuk fuq stfu wtf shit shite shitty shitter shitting piss pissed pissing \
    ass arse anus anal cunt cock penis pussy pussie twat tit titty tittie boob boobie slut slutty \
    wank cum jizz sex sexy porn rape rapist nazi kkk niga fag retard retarded tranny \
    chink spic prick crap turd milf horny butthole idiot moron \
    dirsu dirsi pist pisu pisiens pisejs kuce mauka mauku suds sudi sudu sudains pimpi pezha \
    peza pupi sekss pidars pidar pidor pedins nigeris debils debila idiote dauns kretins stulbenis \
    lohs suka cyka huj huinja blja zopa";
const ENDINGS: [&str; 9] = ["", "s", "z", "face", "head", "hole", "bag", "boy", "girl"];
/// Each is a given name or a surname alone, and rude only after one of [`BEFORE`].
const AFTER: &str = "dick willy fanny knob balls butt";
const BEFORE: &str = "big small little tiny huge my your ur suck eat";

/// The name as a room takes it.
pub fn fit_for_class(name: &Label) -> Result<Label, Refusal> {
    let name = name.tidied()?;
    if is_rude(&name.to_string()) { Err(Refusal::RudeName) } else { Ok(name) }
}

fn is_rude(name: &str) -> bool {
    let words = words_of(name);
    let is_word = |word: &str| {
        let mut rests = WORDS.split_whitespace().filter_map(|listed| spells(word, listed));
        // A number alone is only a number.
        word.contains(char::is_alphabetic) && rests.any(|rest| ENDINGS.contains(&rest))
    };
    let has_stem = |word: &str| {
        let mut rests = word.char_indices().map(|(at, _)| &word[at..]);
        rests.any(|rest| ANYWHERE.split_whitespace().any(|stem| spells(rest, stem).is_some()))
    };
    let is_pair = |word: &str| {
        let mut rests = BEFORE.split_whitespace().filter_map(|first| spells(word, first));
        rests.any(|rest| {
            is_word(rest) || AFTER.split_whitespace().any(|last| spells(rest, last) == Some(""))
        })
    };
    // A word may be spread over several, as in `f u c k`, but `Ana L` is a name and its initial.
    let is_spread = words.len() > 2 && words.iter().all(|word| word.chars().count() <= 2);
    let whole = words.concat();
    let starts_with_stem = |at: usize| {
        let rest = words[at..].concat();
        ANYWHERE.split_whitespace().any(|stem| spells(&rest, stem).is_some())
    };
    let is_bad = |word: &str| {
        let bare = word.trim_matches(|c: char| !c.is_alphabetic());
        has_stem(word) || is_word(word) || is_word(bare)
    };
    words.iter().any(|word| is_bad(word))
        || name.split_whitespace().any(|word| is_bad(&folded(word)))
        || (is_spread && is_bad(&whole))
        || (0..words.len()).any(|at| starts_with_stem(at) || is_pair(&words[at..].concat()))
}

/// Parted at spaces and punctuation, and where a capital follows a small letter.
fn words_of(name: &str) -> Vec<String> {
    let (mut parted, mut is_after_small) = (String::new(), false);
    for c in name.chars() {
        if (is_after_small && c.is_uppercase()) || matches!(c, '-' | '_' | '.' | ',') {
            parted.push(' ');
        }
        parted.push(c);
        is_after_small = c.is_lowercase();
    }
    parted.split_whitespace().map(folded).filter(|word| !word.is_empty()).collect()
}

/// In small letters with no accents, and with nothing but what can stand for a letter.
fn folded(word: &str) -> String {
    let letters = word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase);
    letters.filter(|&c| c.is_alphanumeric() || "@$!*|".contains(c)).collect()
}

/// The rest of the text, if it starts with the word. A letter may be repeated, or written as what looks like it.
fn spells<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (mut rest, mut letters) = (text, word.chars().peekable());
    while let Some(letter) = letters.next() {
        rest = rest.strip_prefix(|c| stands_for(c, letter))?;
        let after = rest.trim_start_matches(|c| c != '*' && stands_for(c, letter));
        // Many names double a letter, so only a longer run is taken for one.
        let repeats = rest[..rest.len() - after.len()].chars().count();
        if repeats >= 2 && letters.peek() != Some(&letter) {
            rest = after;
        }
    }
    Some(rest)
}

fn stands_for(c: char, letter: char) -> bool {
    c == letter
        || match letter {
            'a' => "4@*аα",
            'b' => "8",
            'c' => "с",
            'e' => "3*е",
            'g' => "69",
            'h' => "н",
            'i' => "1!|*іı",
            'k' => "к",
            'l' => "1|",
            'o' => "0*оο",
            'p' => "р",
            's' => "5$ѕ",
            't' => "7т",
            'u' => "*4υ",
            'x' => "х",
            'y' => "у",
            _ => "",
        }
        .contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(names: &str, expected: Result<(), Refusal>) {
        let is_wrong = |name: &&str| fit_for_class(&name.parse().unwrap()).map(drop) != expected;
        assert_eq!(Vec::from_iter(names.split(", ").filter(is_wrong)), [""; 0]);
    }

    #[test]
    fn a_swear_word_is_refused_however_it_is_spelt() {
        check(
            "fuck, FUCK you, Fuuuuck, f u c k, f.u.c.k, f*ck, fu\u{ad}ck, ｆｕｃｋ, fuсk, xXfuckerXx, sh1t, \
             $h!t, 5H1T, s h i t, Shit99, MrShit, b1tch, a55, @ss hole, Big Dick, bigd1ck, p3n1s, N1gg3r, \
             cuntface, shitboy, niggaboy, Hitler, c0ck, Pimpis, p1mp1s, Dirsa, d1r5a, Sūds, suds, kuce, Mauka, m4uk4, Pizda, Pisies, \
             bļaģ nahuj, Jānis pidars, Pediņš",
            Err(Refusal::RudeName),
        );
    }

    #[test]
    fn real_names_are_taken() {
        check(
            "Dick, Fanny, Willy, Cassandra, Assunta, Hassan, Titus, Nigel, Nigar, Analise, Ana L, Anusha, \
             Hancock, Cockburn, Dickens, Cumberbatch, Scunthorpe, Sexton, Essex, Yamashita, Shital, \
             Akshita, Fukuda, Phuc, Penistone, Kuntal, Ahuja, Lapis, Jebali, Nazim, Nazia, Nazira, Pornchai, Wankel, Kike Sanz, \
             Butt, Mustafa, Hui Min, Xiao Hui, Suki, Asuka, Anna S, Tom 5, Player 455, Pupil 7175, \
             Pēteris, Sanita, Dainis, Daumants, Sudrabs, Sudraba, Kuceņš, Pipars, Pīpe, Dīķis, Māris, \
             Pauls, Ieva K., Lošs, Pidriķis, Анна, 李明, محمد, =1+1 <b>Tētis, 🦊",
            Ok(()),
        );
    }

    #[test]
    fn no_made_up_name_is_refused() {
        let made_up = (0..300).map(|seed| mikla_core::lingo::generate_name(mikla_core::Seed(seed)));
        check(&Vec::from_iter(made_up).join(", "), Ok(()));
    }

    #[test]
    fn a_name_that_cannot_be_seen_is_empty() {
        check("\u{ad}, \u{3164}, \u{2800} \u{200d}, \u{304}", Err(Refusal::BadName));
    }
}
