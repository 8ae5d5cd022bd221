//! The six rows of one word, whoever keeps its answer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{
    lingo::{Game, Length, ROWS, Word, WordLanguage, hints},
    marks::{Clue, Mark, squares},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// Differs from one word to the next.
    pub id: String,
    pub length: Length,
    /// The rows that are used.
    pub rows: Vec<Row>,
    /// The faint letters of the row after them.
    pub hints: Vec<Option<char>>,
    /// That row can be typed in.
    pub is_open: bool,
    /// And it can be sent.
    pub takes_guess: bool,
    pub language: WordLanguage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Row {
    Marked(Vec<Clue>),
    /// A guess whose marks wait for the disk or the server.
    Waiting(Word),
    /// A turn whose time ran out.
    Wasted,
}

impl Row {
    pub(super) fn of(clues: &[Clue]) -> Self {
        if clues.is_empty() { Self::Wasted } else { Self::Marked(clues.to_vec()) }
    }
}

impl Board {
    /// Shows a guess whose marks have yet to come.
    pub(super) fn add_waiting(&mut self, word: Word) {
        self.rows.push(Row::Waiting(word));
        (self.is_open, self.takes_guess) = (self.rows.len() < ROWS, false);
    }

    /// For a word that this device keeps. `shown` is as much of `live` as is on the disk.
    pub(super) fn of(id: String, language: WordLanguage, live: &Game, shown: &Game) -> Self {
        let (answer, marked, is_open) = (live.answer(), shown.rows(), live.outcome().is_none());
        let waiting = live.guesses().iter().skip(marked.len()).cloned().map(Row::Waiting);
        Self {
            id,
            length: answer.length(),
            hints: hints(live.first_letter(), answer.length(), &marked),
            rows: marked.into_iter().map(Row::Marked).chain(waiting).collect(),
            is_open,
            takes_guess: is_open,
            language,
        }
    }

    pub(super) fn squares(&self, colour_blind: bool) -> String {
        Vec::from_iter(self.marked_rows().iter().map(|row| squares(row, colour_blind))).join("\n")
    }

    pub fn marked_rows(&self) -> Vec<Vec<Clue>> {
        let clues =
            |row: &Row| if let Row::Marked(clues) = row { Some(clues.clone()) } else { None };
        self.rows.iter().filter_map(clues).collect()
    }

    /// What is known of each letter that was tried.
    pub fn letters(&self) -> BTreeMap<char, Mark> {
        crate::rules::marks::best_marks(&self.marked_rows())
    }
}
