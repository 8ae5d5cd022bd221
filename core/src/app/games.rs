//! The games that the host has added, and moving between their screens.

use super::{
    any_game::{AnyGame, Call},
    dispatch::Dispatcher,
};
use crate::{
    features::{self, Game},
    save::{Route, Save, games::with_screens},
};

#[derive(Debug, Default)]
pub(super) struct Games {
    added: Vec<Box<dyn AnyGame>>,
    /// It was opened while it was missing, and has yet to be told.
    opening: Option<Route>,
    /// A game takes no input and no tick until it is opened, since that takes up what it had saved.
    opened: Option<Route>,
}

impl Games {
    pub fn add(&mut self, game: Box<dyn AnyGame>) {
        if self.is_missing(game.route()) {
            self.added.push(game);
        }
    }

    pub fn is_missing(&self, route: Route) -> bool {
        route != Route::Home && self.get(route).is_none()
    }

    pub fn get(&self, route: Route) -> Option<&dyn AnyGame> {
        self.added.iter().map(Box::as_ref).find(|game| game.route() == route)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyGame>> {
        self.added.iter_mut()
    }

    pub fn call_on_screen(&mut self, call: Call, dispatcher: &mut Dispatcher) {
        let opened = self.opened;
        if let Some(game) = self.iter_mut().find(|game| Some(game.route()) == opened) {
            game.call(call, dispatcher);
        }
    }

    pub fn open(&mut self, route: Route, dispatcher: &mut Dispatcher) {
        for game in self.iter_mut().filter(|game| game.route() != route) {
            game.call(Call::Close, dispatcher);
        }
        let save = &mut dispatcher.model.store.save;
        forget_other_screens(route, save);
        (save.route, self.opening, self.opened) = (route, Some(route), None);
        self.finish_opening(dispatcher);
    }

    pub fn finish_opening(&mut self, dispatcher: &mut Dispatcher) {
        if self.opening.is_some_and(|route| !self.is_missing(route)) {
            self.opened = self.opening.take();
            self.call_on_screen(Call::Open, dispatcher);
        }
    }
}

macro_rules! declare_forget_other_screens {
    ($($Game:ident $game:ident,)*) => {
        /// Tells every game but the one at `route`, added or not, that it is not on screen.
        fn forget_other_screens(route: Route, save: &mut Save) {
            $(if route != Route::$Game {
                features::$game::$Game::forget_screen(&mut save.$game);
            })*
        }
    };
}
with_screens!(declare_forget_other_screens);
