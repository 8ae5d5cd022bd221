//! Lingo's facts as Latvian sentences. All of Lingo's Latvian is model-labelled.

use mikla_core::{
    app::lingo::Solo,
    lingo::{Length, Outcome, Word, counted},
    marks::{Clue, Mark},
};

pub fn points(number: u32) -> String {
    counted(number, "punkts", "punkti")
}

pub fn letters(length: Length) -> String {
    format!("{} burti", length.letters())
}

pub fn capitals(word: &Word) -> String {
    word.as_str().to_uppercase()
}

pub fn spoken(letter: char, mark: Option<Mark>) -> String {
    let state = match mark {
        Some(Mark::Correct) => " īstajā vietā",
        Some(Mark::Present) => " citā vietā",
        Some(Mark::Absent) => " nav vārdā",
        None => "",
    };
    format!("{}{state}", letter.to_uppercase())
}

pub fn spoken_row(clues: &[Clue]) -> String {
    clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))).collect::<Vec<_>>().join(", ")
}

pub fn spoken_ending(solo: &Solo) -> String {
    let Some(ending) = &solo.ending else { return String::new() };
    match (ending.outcome, solo.hearts) {
        (Outcome::Solved { points: won }, _) => format!("Pareizi! +{}.", points(won)),
        (Outcome::Missed, 0) => format!("Vārds bija {}. Spēle beigusies.", ending.answer),
        (Outcome::Missed, hearts) => {
            let left = counted(hearts, "sirds", "sirdis");
            format!("Vārds bija {}. Vēl ir {left}.", ending.answer)
        }
    }
}
