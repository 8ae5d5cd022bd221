//! Home: a card for each game, and the achievements.

use serde::{Deserialize, Serialize};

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
        }
    };
}
with_screens!(declare_view);
