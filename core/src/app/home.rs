//! Home: a card for each game, and the achievements.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    features::{self, achievements},
    puzzle::Ruleset,
    rules::numble::PuzzleNumber,
    save::{DailyStatus, Route, Save, games::with_screens},
};

macro_rules! declare_view {
    ($($Game:ident $game:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct View {
            $(pub $game: features::$game::Card,)*
            pub achievements: Vec<achievements::Progress>,
            /// A daily of each game. None when the clock reads a date before the first.
            pub today: Vec<DailyStatus>,
        }
    };
}
with_screens!(declare_view);

impl View {
    pub fn daily(&self, game: Route) -> Option<&DailyStatus> {
        self.today.iter().find(|daily| Route::of(daily.ruleset) == game)
    }
}

pub(super) fn today(save: &Save, date: NaiveDate) -> Vec<DailyStatus> {
    let status = |ruleset| {
        Some(DailyStatus::of(ruleset, PuzzleNumber::on(date)?, &save.summary, &save.boards))
    };
    Ruleset::featured(save.words()).into_iter().filter_map(status).collect()
}

/// One text for all that Home shows.
pub(super) fn share_text(today: &[DailyStatus]) -> Option<String> {
    let lines = today.iter().filter_map(|it| Some(format!("\n{}", it.ruleset.shared(it.score?))));
    Some(format!("Mikla {}\n{}", today.first()?.today.get(), String::from_iter(lines)))
}
