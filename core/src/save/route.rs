use serde::{Deserialize, Serialize};

use super::games::with_screens;

macro_rules! declare_route {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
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

impl Route {
    pub fn at(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|route| route.path() == path)
    }
}
