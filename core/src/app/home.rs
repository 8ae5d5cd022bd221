//! Home: a card for each game, and the achievements.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Screen, any_game::AnyGame, dispatch::Dispatcher, model::Model};
use crate::{
    features::{self, Game, achievements},
    puzzle::Ruleset,
    rules::numble::PuzzleNumber,
    save::{DailyStatus, Route, Save, Store, games::with_screens},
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

        fn view(dispatcher: &Dispatcher) -> View {
            let Model { now, store: Store { save, history, .. }, .. } = &dispatcher.model;
            View {
                $($game: dispatcher.read_game::<features::$game::$Game, _>(features::$game::$Game::card),)*
                achievements: achievements::progress(&save.summary, history, &save.achievements_seen),
                today: today(save, now.date),
            }
        }
    };
}
with_screens!(declare_view);

/// It has no state, and needs none of the games to be added.
pub(super) struct Home;

impl AnyGame for Home {
    fn route(&self) -> Route {
        Route::Home
    }

    fn view(&self, dispatcher: &Dispatcher) -> (Screen, Option<u64>) {
        (Screen::Home(view(dispatcher)), None)
    }
}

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
