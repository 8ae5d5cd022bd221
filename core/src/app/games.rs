//! The games that the host has added, and moving between their screens.

use std::mem::take;

use super::{
    any_game::{AnyGame, Call},
    dispatch::Dispatcher,
};
use crate::{
    features::{self, Game},
    save::{Route, Save, games::with_screens},
};

#[derive(Default)]
pub(super) struct Games {
    added: Vec<Box<dyn AnyGame>>,
    /// The calls for games that have yet to be added, or to get their words, in order.
    waiting: Vec<(Route, Call)>,
    /// A game takes no input and no tick until it is opened, since that takes up what it had saved.
    opened: Option<Route>,
}

impl Games {
    pub fn add(&mut self, game: Box<dyn AnyGame>) {
        if self.get(game.route()).is_none() {
            self.added.push(game);
        }
    }

    pub fn awaited(&self) -> impl Iterator<Item = Route> {
        self.waiting.iter().map(|&(route, _)| route)
    }

    pub fn get(&self, route: Route) -> Option<&dyn AnyGame> {
        self.added.iter().map(Box::as_ref).find(|game| game.route() == route)
    }

    pub fn awaits_words(&self, route: Route, dispatcher: &Dispatcher) -> bool {
        dispatcher.model.word_lists.is_none() && self.get(route).is_some_and(AnyGame::needs_words)
    }

    pub fn call(&mut self, route: Route, call: Call, dispatcher: &mut Dispatcher) {
        let must_wait = matches!(call, Call::Update(_)) && self.awaits_words(route, dispatcher);
        match self.added.iter_mut().find(|game| game.route() == route && !must_wait) {
            Some(game) => game.call(call, dispatcher),
            None => self.waiting.push((route, call)),
        }
    }

    pub fn call_on_screen(&mut self, call: Call, dispatcher: &mut Dispatcher) {
        if let Some(route) = self.opened {
            self.call(route, call, dispatcher);
        }
    }

    pub fn call_all(&mut self, call: fn() -> Call, dispatcher: &mut Dispatcher) {
        self.added.iter_mut().for_each(|game| game.call(call(), dispatcher));
    }

    pub fn call_waiting(&mut self, dispatcher: &mut Dispatcher) {
        for (route, call) in take(&mut self.waiting) {
            self.call(route, call, dispatcher);
        }
    }

    pub fn open(&mut self, route: Route, dispatcher: &mut Dispatcher) {
        for game in self.added.iter_mut().filter(|game| game.route() != route) {
            game.call(Call::Close, dispatcher);
        }
        // The rest were for the screen that is left.
        self.waiting.retain(|(_, call)| matches!(call, Call::OnSessionEvent(_)));
        let save = &mut dispatcher.model.store.save;
        forget_other_screens(route, save);
        (save.route, self.opened) = (route, Some(route));
        self.call(route, Call::Open, dispatcher);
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
