//! Lingo: guess a word, given its first letter.

mod challenge;
mod daily;
mod deck;
mod language;
mod lexicon;
mod names;
mod puzzle;
pub(crate) mod run;
mod spelling;
mod top;
pub(crate) mod versus;
mod word;

pub(crate) use challenge::Challenge;
pub(crate) use daily::daily_word;
pub(crate) use deck::{Deck, Decks};
pub use language::WordLanguage;
pub use lexicon::{Lexicon, load_word_lists};
pub(crate) use names::generate_name_in;
pub use names::{NameNumber, generate_name};
pub use puzzle::{Outcome, ROWS, points_for_row};
pub(crate) use puzzle::{Puzzle, hints};
pub use run::HEARTS;
pub(crate) use run::{Run, is_possible_score};
pub use spelling::{ALPHABET, Spelling, capital};
pub use top::TopRun;
pub(crate) use top::TopRuns;
pub use word::{Length, Refusal, Word};
