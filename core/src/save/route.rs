use serde::{Deserialize, Serialize};

use super::games::{with_games, with_screens};
use crate::puzzle::Ruleset;

macro_rules! declare_route {
    ($($Game:ident $game:ident,)*) => {
        /// Which screen the app shows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Route {
            Home,
            $($Game,)*
        }

        impl Route {
            pub const ALL: &[Self] = &[Self::Home, $(Self::$Game,)*];

            /// Its name in a link.
            pub fn path(self) -> &'static str {
                match self {
                    Self::Home => "",
                    $(Self::$Game => stringify!($game),)*
                }
            }
        }
    };
}
with_screens!(declare_route);

macro_rules! declare_games {
    ($($Game:ident $game:ident,)*) => {
        impl Route {
            pub const GAMES: &[Self] = &[$(Self::$Game,)*];
        }
    };
}
with_games!(declare_games);

impl Route {
    pub fn of(ruleset: Ruleset) -> Self {
        match ruleset {
            Ruleset::Numble(_) => Self::Numble,
            Ruleset::Bubble(_) => Self::Bubble,
            Ruleset::Lingo(..) => Self::Lingo,
        }
    }

    pub fn at(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|route| route.path() == path)
    }
}
