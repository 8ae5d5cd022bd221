//! The list of games, and what the save keeps of each.
//!
//! A game's file has its section of the save, `Saved`, and its entry in the history, `Finished`.

pub mod bubble;
pub mod lingo;
pub mod numble;

/// Calls a macro with every game: the name of its variants, then that of its modules and fields.
///
/// A game that is newer than format 1 adds the word `default`, since older saves lack its section.
macro_rules! with_games {
    ($declare:ident) => {
        $declare! {
            Numble numble,
            Bubble bubble,
            Lingo lingo,
        }
    };
}

pub(crate) use with_games;
