//! Drives the connection: the games' requests go to the session, and its events to the games.

use std::mem::take;

use super::{any_game::Call, dispatch::Dispatcher, games::Games};
use crate::{
    features::account::Account,
    online::{SessionEvent, together::Feed},
    save::Route,
};

#[derive(Debug, Default)]
pub(super) struct Connection {
    /// They wait for their games to be added.
    undelivered: Vec<SessionEvent>,
}

impl Connection {
    pub fn awaited_games(&self) -> impl Iterator<Item = Route> {
        self.undelivered.iter().filter_map(SessionEvent::game)
    }

    /// Runs until neither the session nor a game has more to say.
    pub fn run(&mut self, games: &mut Games, dispatcher: &mut Dispatcher) {
        loop {
            dispatcher.account.feeds = wanted_feeds(games, dispatcher).unwrap_or_default();
            while dispatcher.call_account(Account::step) {}
            self.deliver(games, dispatcher);
            let followed = take(&mut dispatcher.account.feeds);
            if wanted_feeds(games, dispatcher).is_none_or(|wanted| wanted == followed)
                && !dispatcher.account.has_requests(&dispatcher.save().online)
            {
                return;
            }
        }
    }

    fn deliver(&mut self, games: &mut Games, dispatcher: &mut Dispatcher) {
        for event in take(&mut dispatcher.session_events) {
            let elsewhere = event.game().filter(|&game| game != dispatcher.route());
            if let Some(game) = elsewhere.filter(|_| may_take_screen(&event, games, dispatcher)) {
                games.open(game, dispatcher);
            }
            self.undelivered.push(event);
        }
        for game in games.iter_mut() {
            let route = Some(game.route());
            for event in self.undelivered.extract_if(.., |event| event.game() == route) {
                game.call(Call::OnSessionEvent(event), dispatcher);
            }
            game.call(Call::CheckSession, dispatcher);
        }
    }
}

/// `None` if no game is on screen.
fn wanted_feeds(games: &Games, dispatcher: &Dispatcher) -> Option<Vec<Feed>> {
    Some(games.get(dispatcher.route())?.feeds(dispatcher))
}

/// A match that is this device's is never hidden, since its clock is running. But neither is a
/// round cut short for it.
fn may_take_screen(event: &SessionEvent, games: &Games, dispatcher: &Dispatcher) -> bool {
    *event == SessionEvent::Matched
        && dispatcher.account.session().is_own_search()
        && !games.get(dispatcher.route()).is_some_and(|game| game.is_busy())
}
