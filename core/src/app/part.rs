//! The code that a host can load after the app has started.

use super::{any_game::AnyGame, home_screen::HomeScreen};
use crate::{
    features::{self, account::Online, reminder::Push},
    rules::lingo::{Lexicon, WordLists},
    save::{Route, games::with_screens},
};

/// A screen, online play or the word lists, for [`App::add`](super::App::add).
///
/// Only its constructor refers to its code, so a build that is split by reachability can put that
/// code in a file of its own.
pub struct Part(pub(super) Kind);

pub(super) enum Kind {
    Game(Box<dyn AnyGame>),
    Online(Online, Push),
    Words(WordLists),
}

/// A [`Part`] that the app is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Screen(Route),
    Online,
    Words,
}

impl Part {
    pub fn home() -> Self {
        Self(Kind::Game(Box::new(HomeScreen)))
    }

    /// The session with a server, sync and Web Push.
    pub fn online() -> Self {
        Self(Kind::Online(Online::new(), Push::new()))
    }

    pub fn words() -> Self {
        Self(Kind::Words(Lexicon::of))
    }
}

macro_rules! declare_constructors {
    ($($Game:ident $game:ident,)*) => {
        impl Part {
            $(pub fn $game() -> Self {
                Self(Kind::Game(Box::new(features::$game::$Game::default())))
            })*

            pub(super) fn all() -> impl Iterator<Item = Self> {
                [Self::online(), Self::words(), Self::home(), $(Self::$game(),)*].into_iter()
            }
        }
    };
}
with_screens!(declare_constructors);
