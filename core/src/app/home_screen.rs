//! Home as a screen that a host can add. It has no state, and needs none of the games to be added.

use super::{Screen, any_game::AnyGame, dispatch::Dispatcher, home, model::Model};
use crate::{
    features::{self, Game, achievements},
    puzzle::Ruleset,
    save::{Route, Store, games::with_screens},
};

pub(super) struct HomeScreen;

impl AnyGame for HomeScreen {
    fn route(&self) -> Route {
        Route::Home
    }

    fn view(&self, dispatcher: &Dispatcher) -> (Screen, Option<u64>) {
        (Screen::Home(view(dispatcher)), None)
    }
}

macro_rules! declare_view {
    ($($Game:ident $game:ident,)*) => {
        fn view(dispatcher: &Dispatcher) -> home::View {
            let Model { now, store: Store { save, history, .. }, .. } = &dispatcher.model;
            home::View {
                $($game: dispatcher.read_game::<features::$game::$Game, _>(features::$game::$Game::card),)*
                achievements: achievements::progress(&save.summary, history, &save.achievements_seen),
                today: home::today(save, now.date),
                featured: home::statuses(&Ruleset::featured(save.words()), save, now.date),
            }
        }
    };
}
with_screens!(declare_view);
