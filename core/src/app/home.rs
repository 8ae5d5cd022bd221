//! Home: a card for each game, and the achievements.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    features::{self, achievements},
    puzzle::Ruleset,
    rules::numble::PuzzleNumber,
    save::{DailyStatus, Route, Routine, Save, games::with_screens},
};

macro_rules! declare_view {
    ($($Game:ident $game:ident,)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct View {
            $(pub $game: features::$game::Card,)*
            pub achievements: Vec<achievements::Progress>,
            /// The dailies that the player plays. None when the clock reads a date before the first.
            pub today: Vec<DailyStatus>,
            /// The first daily of each game, for its card.
            pub featured: Vec<DailyStatus>,
        }
    };
}
with_screens!(declare_view);

impl View {
    pub fn daily(&self, game: Route) -> Option<&DailyStatus> {
        self.featured.iter().find(|daily| Route::of(daily.ruleset) == game)
    }
}

pub(super) fn today(save: &Save, date: NaiveDate) -> Vec<DailyStatus> {
    let Save { summary, boards, .. } = save;
    let routine = PuzzleNumber::on(date).map(|today| Routine { today, summary, boards });
    statuses(&routine.map(|it| it.dailies(save.words())).unwrap_or_default(), save, date)
}

pub(super) fn statuses(rulesets: &[Ruleset], save: &Save, date: NaiveDate) -> Vec<DailyStatus> {
    let status = |&ruleset| {
        Some(DailyStatus::of(ruleset, PuzzleNumber::on(date)?, &save.summary, &save.boards))
    };
    rulesets.iter().filter_map(status).collect()
}

/// One text for all that Home shows.
pub(super) fn share_text(today: &[DailyStatus]) -> Option<String> {
    let lines = today.iter().filter_map(|it| Some(format!("\n{}", it.ruleset.shared(it.score?))));
    Some(format!("Mikla {}\n{}", today.first()?.today.get(), String::from_iter(lines)))
}
