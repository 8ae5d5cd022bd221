//! Lingo: guess a word, given its first letter.

mod challenge;
mod daily;
mod deck;
mod game;
mod language;
mod lexicon;
mod names;
pub(crate) mod run;
mod spelling;
mod top;
pub(crate) mod versus;
mod word;

pub(crate) use daily::daily_word;
pub(crate) use deck::{Deck, Decks};
pub(crate) use game::hints;
pub use game::{Game, Outcome, ROWS, points_for_row};
pub use language::WordLanguage;
pub use lexicon::{Lexicon, WordLists};
pub(crate) use names::generate_name_in;
pub use names::{NameNumber, generate_name};
pub use run::HEARTS;
pub(crate) use run::{Run, is_possible_score};
pub use spelling::{Spelling, capital};
pub use top::TopRun;
pub(crate) use top::TopRuns;
pub use word::{Length, Word};
