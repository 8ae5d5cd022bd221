//! The lists of games and of screens, and what the save keeps of each.
//!
//! A game's file has its section of the save, `Saved`.

pub mod bubble;
pub mod lingo;
pub mod numble;
pub mod together;

/// Calls a macro with every game: the name of its variants, then that of its modules and fields.
macro_rules! with_games {
    ($declare:ident $(, $($more:tt)*)?) => {
        $declare! {
            Numble numble,
            Bubble bubble,
            Lingo lingo,
            $($($more)*)?
        }
    };
}
pub(crate) use with_games;

/// The same, with the screens that the app runs as it does a game, but which have no results.
macro_rules! with_screens {
    ($declare:ident) => {
        $crate::save::games::with_games!($declare, Together together,);
    };
}
pub(crate) use with_screens;
