//! A row's clues as they are sent: its letters, then its marks, as in `sakta G-Y-G`. Every move sends
//! the whole round to both players, so an object for each letter would be costly.

use serde::{Deserialize, Deserializer, Serializer, de::Error};

use crate::rules::marks::{Clue, Mark};

pub fn serialize<S: Serializer>(clues: &[Clue], serializer: S) -> Result<S::Ok, S::Error> {
    let mut text = String::with_capacity(3 * clues.len() + 1);
    text.extend(clues.iter().map(|clue| clue.symbol));
    text.push(' ');
    text.extend(clues.iter().map(|clue| clue.mark.letter()));
    serializer.serialize_str(&text)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Clue>, D::Error> {
    read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not a marked row"))
}

fn read(text: &str) -> Option<Vec<Clue>> {
    let (letters, marks) = text.split_once(' ')?;
    (letters.chars().count() == marks.len()).then_some(())?;
    let clue = |(symbol, letter)| Some(Clue { symbol, mark: Mark::of_letter(letter)? });
    letters.chars().zip(marks.chars()).map(clue).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::marks::clues;

    #[test]
    fn a_row_reads_back_and_a_broken_one_is_refused() {
        for (row, text) in [(clues("kāzas", "kāsis"), "kāsis GG--G"), (Vec::new(), " ")] {
            assert_eq!(serialize(&row, serde_json::value::Serializer).unwrap(), text);
            assert_eq!(read(text), Some(row));
        }
        for text in ["", "sakta", "sakta G-Y-", "sakta G-Y-GG", "sakta G-Y-x", "sakta G-Yā"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
