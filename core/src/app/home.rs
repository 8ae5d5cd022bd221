//! Home: a card for each game, and the achievements.

use serde::{Deserialize, Serialize};

pub use super::today::Today;
use crate::{
    features::{self, achievements},
    save::games::with_screens,
};

macro_rules! declare_view {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct View {
            $(pub $game: features::$game::Card,)*
            pub achievements: Vec<achievements::Progress>,
            /// `None` when the clock reads a date before the first daily.
            pub today: Option<Today>,
        }
    };
}
with_screens!(declare_view);
